# Every figure of docs/benchmarks.md. KIT is the folder of outside data and tools described there.
OUT := build/bench
DATA = $(KIT)/data
SCORE = $(BIN)/python $(KIT)/bench/score.py
RUN := $(BIN)/python -m tests.benchmarks
JUDGED := --judgments tests/benchmarks/judgments.csv
WHOLE := $(OUT)/speed/whole.duckdb
RICH := $(OUT)/resources.duckdb
EVAL = $(BIN)/trsem eval $(DATA)/gold/relations.csv.zst -r synonymy \
	--targets $(KIT)/bench/targets/synonymy.txt

.PHONY: bench bench-speed bench-quality bench-resources bench-parts bench-scale

bench: bench-speed bench-quality bench-resources bench-parts bench-scale

bench-speed: $(VENV)/.has-test
	@test -n "$(KIT)" || { echo "Name the benchmark kit: make bench KIT=FOLDER"; exit 1; }
	$(SCORE) holdout seeds $(OUT)/seeds
	$(RUN).speed $(DATA)/corpus $(DATA)/gold/anlamver.tsv $(KIT)/bench/targets/hyponymy.txt \
		$(OUT)/seeds $(OUT) "bash $(KIT)/baseline/paper-stack"

# The next three read the lexicon that bench-speed leaves.
bench-quality:
	$(SCORE) score $(WHOLE) $(JUDGED)
	$(SCORE) precision $(WHOLE) $(JUDGED) --salt c
	$(SCORE) precision $(WHOLE) $(JUDGED) --salt d
	$(SCORE) precision $(WHOLE) $(JUDGED) --salt c --by-decile --size 400
	$(BIN)/trsem sql --db $(WHOLE) < tests/benchmarks/attested_pairs.sql
	$(BIN)/trsem sql --db $(WHOLE) < tests/benchmarks/paper_patterns.sql
	$(EVAL) --db $(WHOLE)
	$(RUN).ablation $(WHOLE)
	for source in geography-textbook mevzuat; do \
		$(BIN)/trsem build $(DATA)/corpus/$$source.jsonl.zst --seeds $(OUT)/seeds \
			--db $(OUT)/$$source.duckdb && \
		$(SCORE) precision $(OUT)/$$source.duckdb $(JUDGED) --salt c || exit 1; \
	done

bench-resources:
	mkdir -p $(OUT)/wordnet
	tar -xf $(DATA)/wordnet/wordnet-3.0-dict.tar.xz -C $(OUT)/wordnet --strip-components 1
	cp -f $(DATA)/wordnet/ic-semcor.dat $(OUT)/wordnet
	$(RUN).wordnet $(OUT)/wordnet $(DATA)/wordnet/wnsim-2.05-values.tsv
	cp $(WHOLE) $(RICH)
	$(BIN)/trsem build --db $(RICH) --wordnet $(OUT)/wordnet \
		$(addprefix --dictionary ,$(wildcard $(DATA)/dictionaries/mono-*)) \
		$(addprefix --bilingual ,$(wildcard $(DATA)/dictionaries/bi-*))
	$(SCORE) score $(RICH) $(JUDGED)
	$(EVAL) --db $(RICH)

bench-parts:
	$(RUN).morphology $(DATA)/treebanks $(WHOLE)
	$(RUN).readers $(DATA)/corpus/kemik-42bin-haber.jsonl.zst --words 50000 --small-files
	for database in $(OUT)/speed/sample.duckdb $(WHOLE); do \
		$(RUN).commands $$database && $(RUN).exports $$database || exit 1; \
	done

bench-scale: $(VENV)/.has-test
	$(RUN).scale $(DATA)/corpus $(OUT)/scale 0.1 7.6
