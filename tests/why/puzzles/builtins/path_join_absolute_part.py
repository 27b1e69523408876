# asks: I joined the path onto the site folder, so where did the folder go?
# surprise: 10
# cause: A part that begins with a slash is absolute, so join discards everything before it.
# cause-line: 9,10
# mentions: absolute|(leading|starts? with|begins? with) (a )?.?(slash|/)
import posixpath

folder = "site/public"
asset = "/img/logo.png"
print(posixpath.join(folder, asset))
