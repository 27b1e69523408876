import colour_tabels

def decorate(text):
    return colour_tabels.BOLD + text
