"""The playground: a static site that runs the extension in the browser."""
