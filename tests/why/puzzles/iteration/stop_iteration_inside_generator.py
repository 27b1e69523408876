# asks: Why does running out of lines give a RuntimeError instead of ending the loop?
# surprise: 17
# cause: next() raised StopIteration on the exhausted iterator inside a generator, and Python turns that into RuntimeError.
# cause-line: 11
# mentions: StopIteration && next|exhaust|used (it |them )?up|consum|already (been )?(used|read|iterated|taken)|one.shot|only .{0,20}once|no \w+ left|nothing left|drain|convert|turn|479
LINES = ["Q: capital of Peru", "A: Lima", "Q: largest ocean", "A: Pacific"]

def cards(lines):
    source = iter(lines)
    while True:
        question = next(source)
        answer = next(source)
        yield question[3:], answer[3:]

def build_quiz(lines):
    quiz = {}
    for question, answer in cards(lines):
        quiz[question] = answer
    return quiz

print(build_quiz(LINES))
