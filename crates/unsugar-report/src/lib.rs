//! Explanations as data, text, JSON and a web page.
