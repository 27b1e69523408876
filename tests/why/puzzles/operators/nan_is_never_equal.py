# asks: I filter out the NaN readings, so why is one left?
# surprise: 10
# cause: NaN is not equal to anything, itself included, so != is always true for it; math.isnan is the test.
# cause-line: 9
# mentions: \bnan\b && itself|isnan|(never|not|n't) (compares? )?equal|unequal|always (true|differ)
import math

readings = [float(text) for text in ("1.5", "nan", "2.5")]
valid = [value for value in readings if value != math.nan]
print(valid)
