del {"a": 1}["b"]
# says: no key 'b'
# never: augmented
