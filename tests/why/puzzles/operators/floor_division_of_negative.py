# asks: An offset of -90 minutes is one whole hour, so why do I get -2?
# surprise: 8
# cause: // rounds down towards minus infinity, not towards zero.
# cause-line: 7
# mentions: floor|round\w* down|(minus|negative) infinity|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,15}(toward|truncat)
offset = -90
hours = offset // 60
print(hours, "whole hours")
