# asks: I imported the module again to start afresh, so why are the lives still used up?
# surprise: 11
# cause: A module runs once and is cached in sys.modules, so the second import gives the same, changed module.
# cause-line: 10
# mentions: cache|sys\.modules|already (been )?(imported|loaded)|only (\w+ )?once|runs once|same module|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(re-?run|run .{0,10}again|reload|re-?execut)
import level

level.lives -= 2

import level
print(level.lives)
