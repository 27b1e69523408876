import posixpath

folder = "site/public"
asset = "img/logo.png"
print(posixpath.join(folder, asset))  # here
