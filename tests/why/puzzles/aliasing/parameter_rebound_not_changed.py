# asks: My function filters the list, so why are the blank answers still in it?
# surprise: 11
# cause: Assigning to the parameter only rebinds the local name to a new list, and the caller's list is unchanged.
# cause-line: 7,10
# mentions: rebind|rebound|reassign|new list|\blocal\b && caller|original|outside|replies|unchanged|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}(chang|affect|modif)
def drop_blanks(answers):
    answers = [text for text in answers if text]

replies = ["yes", "", "no", ""]
drop_blanks(replies)
print(replies)
