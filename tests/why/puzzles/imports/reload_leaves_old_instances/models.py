class Note:
    text = ""
