def render(**attributes): attributes.pop("id")
given = {"id": 1, "rel": 2}
render(**given)
print(given)
# says: gathers the keywords into a new dict
# never: thrown away
