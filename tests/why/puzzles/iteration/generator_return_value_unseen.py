# asks: For a short text I return a list of one page, so why do I get no pages?
# surprise: 21
# cause: The function contains yield, so it is a generator, and its return only ends the iteration; the returned value is not yielded.
# cause-line: 10,12
# mentions: generator|yield && return
PAGE = 20

def pages(text):
    if len(text) <= PAGE:
        return [text]
    for start in range(0, len(text), PAGE):
        yield text[start:start + PAGE]

def send(text):
    sent = []
    for number, page in enumerate(pages(text), 1):
        sent.append(f"{number}: {page}")
    return sent

outbox = send("running late")
print(len(outbox), "pages sent")
