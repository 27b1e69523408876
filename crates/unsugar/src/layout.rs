//! What the syntax tree leaves out: logical lines, indentation, comments and parentheses.

use ruff_python_ast::Stmt;
use ruff_python_ast::token::{Token, TokenKind};
use ruff_text_size::{Ranged, TextLen, TextRange, TextSize};

#[derive(Debug, Clone, Copy)]
pub(crate) struct LogicalLine {
    /// Where the blank lines and comments above it start.
    pub lead: TextSize,
    /// From its first token to its last, without a final `;`.
    pub code: TextRange,
    /// Its line ending, which is empty at the end of some files.
    pub newline: TextRange,
    pub indents: u16,
}

pub(crate) struct Layout<'a> {
    pub source: &'a str,
    pub tokens: &'a [Token],
    lines: Vec<LogicalLine>,
    pub comments: Vec<TextRange>,
    /// The strings that span lines, whose inside must not be indented.
    long_strings: Vec<TextRange>,
    /// No syntax tree of this source is deeper than this.
    pub depth_bound: usize,
    pub deepest_bracket: i32,
    pub newline: &'a str,
    pub indent_unit: &'a str,
}

impl<'a> Layout<'a> {
    pub fn new(source: &'a str, tokens: &'a [Token]) -> Self {
        let mut layout = Self {
            source,
            tokens,
            lines: Vec::new(),
            comments: Vec::new(),
            long_strings: Vec::new(),
            depth_bound: 0,
            deepest_bracket: 0,
            newline: first_line_ending(source),
            indent_unit: "    ",
        };
        layout.scan();
        let first_indented = layout.lines.iter().find(|line| line.indents == 1);
        if let Some(unit) =
            first_indented.map(|line| layout.indent(line)).filter(|unit| is_indent(unit))
        {
            layout.indent_unit = unit;
        }
        layout
    }

    fn scan(&mut self) {
        let mut lead = TextSize::default();
        let mut code: Option<TextRange> = None;
        let (mut indents, mut first_token, mut brackets) = (0u16, 0, 0);
        let mut open_strings = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            let range = token.range();
            match token.kind() {
                TokenKind::Comment => self.comments.push(range),
                TokenKind::Indent => indents = indents.saturating_add(1),
                TokenKind::Dedent => indents = indents.saturating_sub(1),
                TokenKind::NonLogicalNewline | TokenKind::Semi => {}
                TokenKind::Newline => {
                    if let Some(code) = code.take() {
                        self.lines.push(LogicalLine { lead, code, newline: range, indents });
                        lead = range.end();
                    }
                    self.depth_bound =
                        self.depth_bound.max(index - first_token + usize::from(indents));
                    first_token = index;
                }
                kind => {
                    code = Some(code.map_or(range, |code| code.cover(range)));
                    brackets += bracket_change(kind);
                    self.deepest_bracket = self.deepest_bracket.max(brackets);
                    let string = match kind {
                        TokenKind::FStringStart | TokenKind::TStringStart => {
                            open_strings.push(range);
                            None
                        }
                        TokenKind::FStringEnd | TokenKind::TStringEnd => {
                            open_strings.pop().map(|start| start.cover(range))
                        }
                        TokenKind::String => Some(range),
                        _ => None,
                    };
                    let outermost = string.filter(|_| open_strings.is_empty());
                    self.long_strings
                        .extend(outermost.filter(|range| spans_lines(&self.source[*range])));
                }
            }
        }
        self.depth_bound = self.depth_bound.max(self.tokens.len() - first_token);
    }

    /// The logical line that holds `offset`.
    pub fn line(&self, offset: TextSize) -> &LogicalLine {
        &self.lines[self.line_index(offset)]
    }

    /// The logical line after the one that holds `offset`.
    pub fn next_line(&self, offset: TextSize) -> Option<&LogicalLine> {
        self.lines.get(self.line_index(offset) + 1)
    }

    fn line_index(&self, offset: TextSize) -> usize {
        self.lines.partition_point(|line| line.code.start() <= offset).saturating_sub(1)
    }

    /// Where a statement can be put above `line`. A comment that touches the line stays with it,
    /// unless it must lead the file.
    pub fn above(&self, line: &LogicalLine) -> TextSize {
        let (mut offset, mut split) = (line.lead, line.lead);
        let lead = &self.source[TextRange::new(line.lead, line.code.start())];
        for (index, text) in physical_lines(lead).enumerate() {
            offset += text.text_len();
            let leads_file = index < 2 && (text.starts_with("#!") || text.contains("coding"));
            if leads_file || (text.trim().is_empty() && spans_lines(text)) {
                split = offset;
            }
        }
        split
    }

    /// Where the blank lines and comments at the end of the file start.
    pub fn end_of_code(&self) -> TextSize {
        self.lines.last().map_or_else(TextSize::default, |line| line.newline.end())
    }

    /// Whether no code follows `offset`.
    pub fn ends_code(&self, offset: TextSize) -> bool {
        self.lines.last().is_some_and(|line| line.code.end() == offset)
    }

    pub fn indent(&self, line: &LogicalLine) -> &'a str {
        let above = &self.source[TextRange::new(line.lead, line.code.start())];
        &above[above.rfind(['\n', '\r']).map_or(0, |newline| newline + 1)..]
    }

    /// The header of the clause whose block is `body`, from its keyword to its colon.
    pub fn header(&self, body: &[Stmt]) -> TextRange {
        let start = body[0].start();
        let index = self.line_index(start);
        let line = self.lines[index].code;
        if line.start() == start {
            return self.lines[index - 1].code;
        }
        let header =
            self.source[TextRange::new(line.start(), start)].trim_end_matches(|c| c != ':');
        TextRange::at(line.start(), TextSize::of(header))
    }

    pub fn on_same_line(&self, first: TextSize, second: TextSize) -> bool {
        !spans_lines(&self.source[TextRange::new(first, second)])
    }

    pub fn comments_in(&self, range: TextRange) -> impl Iterator<Item = &TextRange> {
        let first = self.comments.partition_point(|comment| comment.start() < range.start());
        self.comments[first..].iter().take_while(move |comment| comment.end() <= range.end())
    }

    pub fn without_comments(&self, range: TextRange) -> String {
        let (mut text, mut from) = (String::new(), range.start());
        for comment in self.comments_in(range) {
            text += &self.source[TextRange::new(from, comment.start())];
            from = comment.end();
        }
        text + &self.source[TextRange::new(from, range.end())]
    }

    pub fn is_in_long_string(&self, offset: TextSize) -> bool {
        let after = self.long_strings.partition_point(|string| string.start() < offset);
        self.long_strings[..after].last().is_some_and(|string| offset < string.end())
    }

    fn token_index(&self, offset: TextSize) -> usize {
        self.tokens.partition_point(|token| token.start() < offset)
    }

    /// The first token of that kind from `offset` on. The syntax must guarantee one.
    pub fn find(&self, kind: TokenKind, offset: TextSize) -> TextRange {
        let found =
            self.tokens[self.token_index(offset)..].iter().find(|token| token.kind() == kind);
        found.map_or(TextRange::empty(offset), Ranged::range)
    }

    pub fn tokens_in(&self, range: TextRange) -> &'a [Token] {
        &self.tokens[self.token_index(range.start())..self.token_index(range.end())]
    }

    pub fn has(&self, kind: TokenKind, range: TextRange) -> bool {
        self.tokens_in(range).iter().any(|token| token.kind() == kind)
    }

    /// From the `(` to the `)`, if the expression at `range` is all that stands between them.
    pub fn parentheses(&self, range: TextRange) -> Option<TextRange> {
        let is_code = |token: &&Token| !token.kind().is_trivia();
        let before = self.tokens[..self.token_index(range.start())].iter().rfind(is_code)?;
        let after = self.tokens[self.token_index(range.end())..].iter().find(is_code)?;
        (before.kind() == TokenKind::Lpar && after.kind() == TokenKind::Rpar)
            .then(|| before.range().cover(after.range()))
    }

    /// Whether the expression at `range` breaks a line outside its own brackets.
    pub fn needs_brackets(&self, range: TextRange) -> bool {
        if !spans_lines(&self.source[range]) {
            return false;
        }
        let mut depth = 0;
        let tokens = &self.tokens[self.token_index(range.start())..];
        tokens.iter().take_while(|token| token.start() < range.end()).any(|token| {
            depth += bracket_change(token.kind());
            depth == 0 && token.kind() == TokenKind::NonLogicalNewline
        })
    }
}

pub(crate) fn bracket_change(kind: TokenKind) -> i32 {
    match kind {
        TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => 1,
        TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => -1,
        _ => 0,
    }
}

pub(crate) fn spans_lines(text: &str) -> bool {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_some()
}

pub(crate) fn is_indent(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte == b' ' || byte == b'\t')
}

/// The lines of `text`, each with its ending: LF, CRLF or CR.
pub(crate) fn physical_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = match memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
            Some(at) if text[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}

fn first_line_ending(source: &str) -> &str {
    let first = physical_lines(source).next().unwrap_or_default();
    match &first[first.trim_end_matches(['\n', '\r']).len()..] {
        "" => "\n",
        ending => ending,
    }
}
