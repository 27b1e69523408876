# asks: The index comes from range(len(...)), so how can it be out of range?
# surprise: 8
# cause: The range was computed once from the original length, and pop then made the list shorter.
# cause-line: 7,9
# mentions: \bpop\b|remov|shr[iau]nk|shorter && \bonce\b|original|before|start|began|still|fixed|was 4
readings = [3, -1, 5, 8]
for i in range(len(readings)):
    if readings[i] < 0:
        readings.pop(i)
print(readings)
