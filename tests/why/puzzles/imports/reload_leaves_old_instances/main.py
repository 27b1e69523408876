# asks: The object is a Note, so why does isinstance say it is not?
# surprise: 12
# cause: reload ran the module again and made a new Note class, while the object is an instance of the old one.
# cause-line: 11,models.py:1
# mentions: reload|(ran|run|executed) .{0,20}(again|twice) && (new|old|different|two|second|another|earlier|previous) .{0,15}class|class.{0,40}(old|new|again|twice)
import importlib

import models

note = models.Note()
importlib.reload(models)
print(isinstance(note, models.Note))
