# asks: I imported fractions, so why is the name not defined?
# surprise: 10
# cause: import ... as binds only the alias fr, not the module's own name.
# cause-line: 6
# mentions: \bfr\b|alias && \bas\b|only|b(i|ou)nd|name
import fractions as fr

from recipe import SUGAR_CUPS

half = fractions.Fraction(1, 2)
print(SUGAR_CUPS * half)
