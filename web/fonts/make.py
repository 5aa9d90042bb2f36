"""Cuts the page's fonts from Debian's fonts-dejavu-core and fonts-naver-d2coding. Needs fontTools and Brotli."""
from pathlib import Path
from fontTools import subset
from fontTools.ttLib import TTFont

DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono"
D2CODING = "/usr/share/fonts/truetype/naver-d2coding/D2Coding-Ver1.3.2-20180524-all.ttc"
LATIN = "20-17f,2d9,391-3a9,2010-203c"
# Arrows, operators, boxes, blocks, shapes, symbols and dingbats.
SYMBOLS = "2190-21ff,2200-2265,2302,2500-27bf"
# The 2,350 syllables of KS X 1001 are two bytes in EUC-KR. The rest are fetched only if one is shown.
COMMON = [code for code in range(0xAC00, 0xD7A4) if len(chr(code).encode("euc-kr")) == 2]
RARE = sorted(set(range(0xAC00, 0xD7A4)) - set(COMMON))

for name, source, codes in [
    ("mono", f"{DEJAVU}.ttf", subset.parse_unicodes(f"{LATIN},{SYMBOLS}")),
    ("mono-bold", f"{DEJAVU}-Bold.ttf", subset.parse_unicodes(f"{LATIN},{SYMBOLS}")),
    # Every English page names the other language.
    ("hangul-name", D2CODING, [ord(syllable) for syllable in "한국어"]),
    ("hangul", D2CODING, COMMON + subset.parse_unicodes("3131-318e")),
    ("hangul-rare", D2CODING, RARE),
]:
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2]))
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    # Both licences reserve the fonts' names for the originals.
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = f"Colosseum {name}"
    font.flavor = "woff2"
    font.save(Path(__file__).with_name(f"{name}.woff2"))
