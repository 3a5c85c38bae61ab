"""Line breaks that only a fixed width put there."""

import re

from assessor.text.folding import HAN, HIRAGANA, KATAKANA

# Korean is left out: it has blanks between its words.
_UNSPACED = f"[{HAN}{HIRAGANA}{KATAKANA}\u3001\u3002\u3008-\u3011\u30fb\uff01-\uff9f]"
# The blanks that vanish when lines are joined: those around a break inside Chinese or Japanese.
SEAM = re.compile(rf"(?<={_UNSPACED})[ \t]*+[\r\n][ \t\r\n]*+(?={_UNSPACED})")


def unwrap(text: str) -> str:
    return text if text.isascii() else SEAM.sub("", text)
