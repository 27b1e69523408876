PAGE = 20

def pages(text):
    if len(text) <= PAGE:
        yield text
        return
    for start in range(0, len(text), PAGE):
        yield text[start:start + PAGE]

def send(text):
    sent = []
    for number, page in enumerate(pages(text), 1):
        sent.append(f"{number}: {page}")
    return sent

outbox = send("running late")
print(len(outbox), "pages sent")  # here
