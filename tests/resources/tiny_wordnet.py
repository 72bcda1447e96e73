"""A model-written WordNet of thirteen synsets, in Princeton's file format."""

from collections import defaultdict

# lemmas, part of speech, count, links, gloss
SYNSETS = [
    ("thing", "n", 100, "", "whatever exists"),
    ("animal", "n", 40, "@ thing", "living thing that moves"),
    ("dog hound", "n", 10, "@ animal", 'tame barking animal; "dogs guard sheep"'),
    ("cat", "n", 20, "@ animal", "tame purring animal"),
    ("sheep_dog", "n", 0, "@ dog", "herder of flocks"),
    ("tool", "n", 50, "@ thing", "implement for work"),
    ("hammer", "n", 5, "@ tool", "drives nails"),
    ("saw", "n", 5, "@ tool", "cuts planks"),
    ("fast", "a", 0, "! slow", "at high speed"),
    ("slow", "a", 0, "", "at low speed"),
    ("swift", "s", 0, "& fast", "very quick"),
    ("run", "v", 7, "", "go on foot quickly"),
    ("quickly", "r", 0, "", "with haste"),
]
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_INVERSES = {"@": "~", "!": "!", "&": "&"}
_LINE_BYTES = 200


def write_wordnet(folder, counts=True):
    folder.mkdir(parents=True)
    files, places, links = defaultdict(list), {}, defaultdict(list)
    for synset in SYNSETS:
        name, pos = synset[0].split()[0], synset[1].replace("s", "a")
        places[name] = len(files[pos]) * _LINE_BYTES + _LINE_BYTES, pos
        files[pos].append(synset)
        if synset[3]:
            symbol, target = synset[3].split()
            links[name].append((symbol, target))
            links[target].append((_INVERSES[symbol], name))
    counted = ["wnver::tiny"]
    for pos, part in _FILES.items():
        data, index = ["  A heading."], []
        for lemmas, kind, count, link, gloss in files[pos]:
            words = lemmas.split()
            offset, own = places[words[0]][0], links[words[0]]
            fields = [f"{offset:08} 00 {kind} {len(words):02x}", *(f"{word} 0" for word in words)]
            fields += [f"{len(own):03}"]
            fields += [f"{symbol} {places[to][0]:08} {places[to][1]} 0000" for symbol, to in own]
            data.append(f"{' '.join(fields)} | {gloss}")
            index += [f"{word} {pos} 1 0 1 0 {offset:08}\n" for word in words]
            if pos in "nv":
                counted.append(f"{offset}{pos} {count}{'' if link else ' ROOT'}")
        text = "".join(line.ljust(_LINE_BYTES - 1) + "\n" for line in data)
        (folder / f"data.{part}").write_bytes(text.encode())
        (folder / f"index.{part}").write_text("".join(sorted(index)))
    if counts:
        (folder / "ic-semcor.dat").write_text("\n".join(counted) + "\n")
    return folder
