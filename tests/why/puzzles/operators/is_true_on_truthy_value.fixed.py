import sqlite3

def open_club():
    db = sqlite3.connect(":memory:")
    db.execute("create table members (name text, active boolean)")
    db.execute("insert into members values (?, ?)", ("Wyn", True))
    return db

def active_names(db):
    names = []
    for name, active in db.execute("select name, active from members"):
        if active:
            names.append(name)
    return names

club = open_club()
print(active_names(club))  # here
club.close()
