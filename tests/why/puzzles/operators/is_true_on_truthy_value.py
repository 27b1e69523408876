# asks: The row says the member is active, so why is she left out?
# surprise: 22
# cause: The database gives the int 1, and is True tests identity with the object True, which 1 is not.
# cause-line: 17
# mentions: identi|same object|different object|\bint\b|integer && \bTrue\b|bool
import sqlite3

def open_club():
    db = sqlite3.connect(":memory:")
    db.execute("create table members (name text, active boolean)")
    db.execute("insert into members values (?, ?)", ("Wyn", True))
    return db

def active_names(db):
    names = []
    for name, active in db.execute("select name, active from members"):
        if active is True:
            names.append(name)
    return names

club = open_club()
print(active_names(club))
club.close()
