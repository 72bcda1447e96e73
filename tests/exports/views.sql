-- Empty tables with the names and shapes of the public views that exports and the report read.
create macro tr_lower(text) as lower(translate(text, 'Iİ', 'ıi'));

create table relations (
    relation varchar, word varchar, related varchar, score double, rank integer,
    is_accepted boolean, is_seed boolean, tpf bigint, dpf bigint, w2vs float,
    word_pos varchar, related_pos varchar, is_instance boolean, is_calibrated boolean,
    round integer, documents bigint, decision varchar
);
create table relation_types (
    relation varchar, word_role varchar, related_role varchar, is_symmetric boolean
);
create table evidence (
    relation varchar, word varchar, related varchar, pattern varchar, sentence_id integer,
    sentence varchar, source varchar, word_form varchar, related_form varchar, place integer
);
create table word_forms (
    form varchar, lemma varchar, pos varchar, features varchar, frequency bigint
);
create table lemmas (lemma varchar, pos varchar, frequency bigint);
create table terms (term varchar, pos varchar, frequency bigint);
create table word_vectors (word varchar, vector float[200]);
create table patterns (
    relation varchar, pattern varchar, origin varchar, matches bigint, pairs bigint,
    seed_pairs bigint, reliability double
);
create table pattern_reliability (
    relation varchar, pattern varchar, corpus_frequency bigint, total_pair_frequency bigint,
    different_pair_frequency bigint, dice double, dice_idf double, pmi double, pmi_idf double
);

insert into relation_types values
('hyponymy', 'hypernym', 'hyponym', false),
('meronymy', 'whole', 'part', false),
('antonymy', 'word', 'antonym', true),
('synonymy', 'word', 'synonym', true),
('material', 'thing', 'material', false);

create schema work;
create table work.build_settings as select 'format_version' as name, '1' as content;
