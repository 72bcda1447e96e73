"""What a pattern may ask of a token. Each trait is one bit of `form_codes.traits`."""

PARTS_OF_SPEECH = (
    *("Noun", "Prop", "Adj", "Adv", "Verb", "Pron", "Det", "Num", "Conj", "Postp", "Ques"),
    *("Interj", "Punc", "Unk"),
)
# Unions of parts of speech, defined in sql/patterns/shapes.sql like the shapes below.
WORD_CLASSES = ("Nominal", "Content", "Item", "Mod")
SUFFIXES = (
    *("Pl", "P1sg", "P2sg", "P3sg", "P1pl", "P2pl", "P3pl", "Acc", "Dat", "Loc", "Abl", "Gen"),
    *("Ins", "Equ", "Rel", "Cop", "With", "Without", "Neg", "Pass", "Caus", "Past", "Narr", "Aor"),
    *("Prog1", "Fut", "PresPart", "PastPart", "FutPart", "NarrPart", "Inf1", "Inf2", "Inf3"),
)
SHAPES = ("Nom", "Open", "Bare", "Cap", "Term", "Edge")

BITS = {
    trait: 1 << place
    for place, trait in enumerate((*PARTS_OF_SPEECH, *WORD_CLASSES, *SUFFIXES, *SHAPES))
}


def mask(traits: frozenset[str]) -> int:
    return sum(BITS[trait] for trait in traits)
