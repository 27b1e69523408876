def render(**attributes): attributes["classes"].append("big")
given = {"classes": []}
render(**given)
print(given)
# never: changed a copy
