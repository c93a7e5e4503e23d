"""Cuts Debian's Noto fonts into the pieces that the site fetches, and lists them: `fonts.py FOLDER`.

`src/platform/browser/fonts.rs` reads the list. Of two pieces that suit a text equally, it takes the earlier.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTCollection, TTFont

FOLDER = Path(sys.argv[1])
NOTO = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto")
# Each language's everyday letters are those of its national code, between these first bytes.
EVERYDAY = {
    "SC": ("gb2312", 0xA1, 0xF7),
    "TC": ("big5", 0xA1, 0xC6),
    "JP": ("euc_jp", 0xA1, 0xCF),
    "KR": ("euc_kr", 0xA1, 0xC8),
}
PUNCTUATION = {*range(0x3000, 0x3100), *range(0xFF00, 0xFFF0)}
SKINS = set(range(0x1F3FB, 0x1F400))
FLAGS = {*range(0x1F1E6, 0x1F200), *range(0xE0020, 0xE0080)}
KEYCAPS = {*b"#*0123456789", 0x20E3}
JOINER, BLACK_FLAG, SPACE = 0x200D, 0x1F3F4, 0x20

listings = []


def add(path, font, letters=None, index=0):
    """Adds these letters of a font, or all of it."""
    own = set(font.getBestCmap())
    if letters is None:
        letters, data = own, path.read_bytes()
    else:
        letters = own & letters
        wanted = ",".join(f"{letter:X}" for letter in letters | {SPACE})
        options = [f"--face-index={index}", "--unicodes-file=-", "--name-IDs=*", "--no-hinting", "--layout-features-=locl"]
        subprocess.run(["hb-subset", path, *options, "-o", FOLDER / "piece"], input=wanted.encode(), check=True)
        data = (FOLDER / "piece").read_bytes()
        (FOLDER / "piece").unlink()
    family, weight = font["name"].getBestFamilyName(), font["OS/2"].usWeightClass
    extension = "otf" if "CFF " in font else "ttf"
    name = f"{family.replace(' ', '')}-{weight}-{hashlib.sha256(data).hexdigest()[:10]}.{extension}"
    (FOLDER / name).write_bytes(data)
    traits = {"family": family, "index": 0, "weight": weight, "is_upright": True, "is_colour": "CBDT" in font}
    listings.append({"name": name, "traits": traits, "edges": sorted(letters ^ {letter + 1 for letter in letters})})


def blocks(letters, size):
    return [set(block) for _, block in groupby(sorted(letters), lambda letter: letter // size)]


def everyday(code, first, last):
    pairs = (bytes([lead, trail]) for lead in range(first, last + 1) for trail in range(0x40, 0xFF))
    return {ord(letter) for pair in pairs for letter in pair.decode(code, "ignore")} | PUNCTUATION


def add_east_asian(path):
    fonts = TTCollection(path, lazy=True).fonts
    index_of = {font["name"].getBestFamilyName(): index for index, font in enumerate(fonts)}
    for language, code in EVERYDAY.items():
        index = index_of[f"Noto Sans CJK {language}"]
        add(path, fonts[index], everyday(*code), index)
    index = index_of["Noto Sans CJK SC"]
    rare = set(fonts[index].getBestCmap()) - everyday(*EVERYDAY["SC"])
    # Beyond the first plane they are scattered, so a block can be wider.
    for block in blocks({it for it in rare if it <= 0xFFFF}, 0x800) + blocks({it for it in rare if it > 0xFFFF}, 0x8000):
        add(path, fonts[index], block, index)


def add_emoji(path):
    font = TTFont(path, lazy=True)
    single = set(font.getBestCmap()) - SKINS - FLAGS - KEYCAPS - {JOINER}
    for block in blocks({it for it in single if it > 0xFF}, 0x80):
        add(path, font, block)
    add(path, font, KEYCAPS | {ord("©"), ord("®")})
    add(path, font, FLAGS | {BLACK_FLAG})
    add(path, font, single | SKINS)
    add(path, font)


FOLDER.mkdir(parents=True)
for weight in ["Regular", "Bold"]:
    for path in sorted(NOTO.glob(f"NotoSans*-{weight}.ttf")) + [NOTO / f"NotoSerifTibetan-{weight}.ttf"]:
        if not any(kind in path.name for kind in ["Display", "Mono", "UI-"]):
            add(path, TTFont(path, lazy=True))
    add_east_asian(CJK / f"NotoSansCJK-{weight}.ttc")
add_emoji(NOTO / "NotoColorEmoji.ttf")
(FOLDER / "list.json").write_text(json.dumps(listings, separators=(",", ":")))
for package in ["core", "cjk", "color-emoji"]:
    shutil.copy(f"/usr/share/doc/fonts-noto-{package}/copyright", FOLDER / f"LICENCE-noto-{package}.txt")
