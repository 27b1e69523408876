LINES = ["Q: capital of Peru", "A: Lima", "Q: largest ocean", "A: Pacific"]

def cards(lines):
    source = iter(lines)
    for question in source:
        answer = next(source)
        yield question[3:], answer[3:]

def build_quiz(lines):
    quiz = {}
    for question, answer in cards(lines):  # here
        quiz[question] = answer
    return quiz

print(build_quiz(LINES))
