# asks: 2.10 is newer than 2.9, so why am I told to upgrade?
# surprise: 20
# cause: The versions are strings, compared character by character, and "1" comes before "9".
# cause-line: 10
# mentions: \bstrs?\b|string|\btext\b && character|lexicograph|alphabet|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}(numer|number)|as text|dictionary order
INSTALLED = {"editor": "2.10", "viewer": "1.4"}
REQUIRED = {"editor": "2.9", "viewer": "1.2"}

def is_too_old(have, need):
    return have < need

def upgrades():
    names = []
    for name, need in REQUIRED.items():
        have = INSTALLED.get(name)
        if have is None or is_too_old(have, need):
            names.append(name)
    return names

print("please upgrade:", upgrades())
