/** Text that is syntax in some target, by what it would do there. */
export const HOSTILE_TEXT: Record<string, string> = {
  quotes: `"'\`""" ''' "# )" \\"`,
  'trailing backslash': 'C:\\users\\new\\',
  'unicode escapes': '\\u000a \\u0022 \\u002a\\u002f \\U0001F600 \\u{41} \\N{DASH} \\x4 \\uu',
  interpolation: '$name ${name} {$name} #{name} #$name #@name {name} {{0}} \\(name) $$ROOT',
  'format directives': '%s %d %n %% %(a)s {} {0}',
  'comment ends': '*/ fail(); /* /* nested // # =end -->',
  'comment start': 'glob/* and /** more',
  'php tags': '?> <?php exit(1); <?= #[Attribute]',
  trigraphs: '??= ??( ??) ??! ??- ???/ ??/',
  directives: 'go:build ignore +build -*- coding: latin-1 -*- frozen_string_literal: true',
  'doc comment': '/ doc ! inner',
  'inner doc comment': '! inner',
  attribute: '[Attribute] x',
  'digits after escapes': '\x01' + '1 \x7f' + 'f \x1b' + 'A é9 \x80' + '0',
  controls: '\t\b\f\v\x07\x1a\x1b\x7f',
  'line breaks': 'a\nfail()\r\nfail()\rfail()\n=begin\n__END__\n',
  'unicode line breaks': 'a\u0085fail()\u2028fail()\u2029fail()',
  invisible: '\ufeff\u200b\u00a0\u00ad\ufffd\uffff',
  bidirectional: '\u202eabc\u2066def',
  astral: '😀 𝒳 \u{10ffff} e\u0301 日本語',
};

/** Keys that some target's dictionary or driver treats specially. */
export const HOSTILE_KEYS: Record<string, string[]> = {
  'integer-like': ['b', '2', '1', '0', '-1', '01', '1.5', '4294967295'],
  'a list in disguise': ['0', '1', '2'],
  'object internals': ['constructor', 'toString', 'length', 'hasOwnProperty', '__class__', '__pclass', '_t'],
  __proto__: ['a', '__proto__'],
  _bsontype: ['a', '_bsontype'],
  toBSON: ['toBSON', 'toJSON'],
  keywords: ['class', 'def', 'fn', 'end', 'nil', 'null', 'true', 'None', 'self', 'import'],
  'empty and dotted': ['', ' ', 'a.b', '.', '$', '$a.$[b]'],
  '_id last': ['a', '_id'],
  'letter case': ['a', 'A', 'ß', 'SS'],
};
