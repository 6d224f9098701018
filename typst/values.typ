// From Typst's own values to the options of a figure.

#import "module.typ": fail

/// The keys for which `none` is a value. For the others it means "not given", as `auto` does.
#let _takes-none = (
  "hole", "turns", "each", "highlight", "subcaption", "labels", "gridlines", "background",
  "beside", "form",
)

#let _font-file = regex("\\.(ttf|otf|ttc|otc)$")

#let _text-of(key, body) = {
  if body.func() == text { return body.text }
  if body == [ ] { return " " }
  if body.has("children") { return body.children.map(child => _text-of(key, child)).sum(default: "") }
  fail(
    "`" + key + "` takes a string, and cannot hold markup",
    hint: "write \"side $2^k$\" in quotes, or put the picture in a `figure` with Typst's own caption",
  )
}

/// `room` is the width that a percentage is a part of, if that is known.
#let _value(key, value, room) = {
  let kind = type(value)
  if kind in (ratio, relative) {
    if room == none {
      fail("`" + key + "` is a percentage of no known width", hint: "give a length, such as 60mm")
    }
    let value = value + 0pt
    _value(key, room * value.ratio + value.length, room)
  } else if kind == length {
    repr((if value.em == 0 { value } else { value.to-absolute() }).pt()) + "pt"
  } else if kind == color {
    value.to-hex()
  } else if kind == content {
    _text-of(key, value)
  } else if kind == array {
    value.map(item => _value(key, item, room))
  } else if kind == dictionary {
    // (cells: colour) for `shade`, and (cells: text) for `mark`, `note`, `box` and `side`.
    value.pairs().map(((cells, item)) => cells + "=" + str(_value(key, item, room)))
  } else if kind == float {
    // JSON would make `null`, which means "not given", of an infinite number.
    repr(value)
  } else if kind in (str, int, bool) {
    value
  } else if kind == symbol {
    str(value)
  } else if value == none {
    "none"
  } else {
    fail("`" + key + "` cannot be a value of type " + str(kind))
  }
}

#let _table(keys, room) = {
  let table = (:)
  for (key, value) in keys {
    if value == auto or value == none and key not in _takes-none { continue }
    let are-panels = key == "panel" and type(value) == array and value.all(it => type(it) == dictionary)
    table.insert(key, if are-panels { value.map(it => _table(it, room)) } else { _value(key, value, room) })
  }
  table
}

/// Whether `value` has a length that depends on the place where the figure stands.
#let is-relative(value) = {
  if type(value) == dictionary { value = value.values() }
  if type(value) == array { return value.any(is-relative) }
  type(value) in (ratio, relative) or type(value) == length and value.em != 0
}

#let _printout(value) = {
  if type(value) == path { return read(value, encoding: none) }
  if type(value) == content and value.func() == raw { value = value.text }
  if type(value) == array { value = json.encode(value, pretty: false) }
  if type(value) not in (str, bytes) or value.len() == 0 {
    fail("there is no tiling to read", hint: "give what the program printed, or an array of rows")
  }
  bytes(value)
}

/// The request, the printout and the font for the arguments of a call. With the TOML of a `block`,
/// the arguments are its defaults.
#let job(arguments, room: none, block: none) = {
  let keys = arguments.named()
  let job = (request: (typst: block == none, toml: block), printout: bytes(()), font: bytes(()))
  let sources = arguments.pos()
  if type(keys.at("from", default: none)) in (path, bytes, array) { sources.push(keys.remove("from")) }
  if sources.len() > 1 {
    fail("there is more than one tiling to read", hint: "give options by name, such as `order: 3`")
  }
  for source in sources { job.printout = _printout(source) }

  let file(key) = {
    let value = keys.at(key, default: none)
    if type(value) == path { read(value, encoding: none) } else if type(value) == bytes { value }
  }
  let (font, theme) = (file("font"), file("theme"))
  if type(keys.at("theme", default: none)) == dictionary { theme = toml.encode(keys.theme) }
  let name = keys.at("font", default: none)
  if type(name) in (str, array) and not (type(name) == str and lower(name).match(_font-file) != none) {
    fail(
      "`font` takes a font's file, since a package cannot see the fonts that Typst knows by name",
      hint: "give `font: path(\"...\")`, with a .ttf or .otf file of the project",
    )
  }
  if font != none { (job.font, keys.font) = (font, auto) }
  if theme != none {
    job.request.theme = str(theme)
    keys.theme = auto
  }

  let code = keys.at("code", default: none)
  code = if type(code) == content and code.func() == raw { code.text } else { file("code") }
  if code != none {
    job.request.code = str(code)
    keys.code = auto
  }

  job.request.options = _table(keys, room)
  job
}
