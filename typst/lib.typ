// Figures of tromino tilings. Named arguments are the options of `tromino draw`.

#import "module.typ" as _module
#import "values.typ" as _values

/// A CSS pixel, in which the module gives sizes.
#let _pixel = 0.75pt

/// What a percentage is a part of where the room has no bounds, as under `measure`, on a page of
/// automatic width and in HTML: the width of the text on Typst's default page.
#let _usual-room = 160mm

/// The images have their true width, unless `width` gives another.
#let _images(job, part, width: none, steps: false) = {
  let (header, files) = _module.call("draw", job, format: "svg", part: part, still: true, steps: steps)
  for note in header.notes { _module.warn(note.text) }
  let (images, start) = ((), 0)
  for picture in header.pictures {
    let svg = files.slice(start, count: picture.length)
    let width = if width == none { picture.width * _pixel } else { width }
    images.push(image(svg, format: "svg", width: width, alt: picture.alt))
    start += picture.length
  }
  return (count: header.count, images: images)
}

#let _image(arguments, block: none) = {
  let draw(room, width: none) = {
    let job = _values.job(arguments, room: room, block: block)
    let (count, images) = _images(job, (nth: 0), width: width)
    if count > 1 {
      _module.fail(
        "the figure has " + str(count) + " pictures",
        hint: if block == none {
          "give `sheet: true` or a `step`, or call `steps` for an array of them all"
        } else {
          "add `sheet = true`, or a `step`"
        },
      )
    }
    images.first()
  }
  if not _values.is-relative(arguments.named()) { return draw(none) }
  context if target() == "html" {
    // Only the browser knows the room, so it is left to scale the picture.
    let width = arguments.at("width", default: none)
    draw(_usual-room, width: if type(width) == ratio { width })
  } else {
    layout(size => draw(if size.width.pt() == float.inf { _usual-room } else { size.width }))
  }
}

/// A figure, as an image at its true size, with alt text.
///
/// ```typ
/// #tromino(order: 3, hole: (0, 1), width: 60mm)
/// #tromino(((1, 0), (1, 1)))
/// ```
///
/// A positional argument is a tiling to draw: an array of rows, or what a program printed.
#let tromino(..arguments) = _image(arguments)

/// The steps of a tiling, or the pictures of any other series, as an array of images.
///
/// ```typ
/// #for step in steps(order: 3, each: "level") { page(step) }
/// ```
#let steps(..options) = {
  let job = _values.job(arguments(..options, sheet: auto, animate: auto))
  _images(job, "each", steps: "each" not in options.named()).images
}

/// The number of tilings, as a string, since it may outgrow an integer. Several boards give an array.
///
/// ```typ
/// The board has #count(size: 6) tilings.
/// ```
#let count(..arguments) = {
  let counts = _module.call("count", _values.job(arguments)).header
  if counts.len() == 1 { counts.first() } else { counts }
}

/// The events of the recursion, as an array of dictionaries with the columns of `tromino trace`.
///
/// ```typ
/// #for event in trace(order: 2, hole: (0, 1)) [#event.event #raw(event.call) \ ]
/// ```
#let trace(..arguments) = _module.call("trace", _values.job(arguments)).header

/// A show rule that draws raw `tromino` blocks, which hold TOML. Named arguments are defaults.
///
/// ```typ
/// #show: blocks.with(theme: "print", read: name => read(name, encoding: none))
/// ```
///
/// A package cannot open the document's files, so blocks that name one need `read`.
#let blocks(body, read: none, ..defaults) = {
  // Raw text is set smaller, and lengths in `em` are meant in the size of the text round it.
  show raw.where(lang: "tromino", block: true): set text(size: 1.25em)
  show raw.where(lang: "tromino", block: true): it => {
    let (source, given) = (it.text, defaults.named())
    for line in it.text.matches(regex("(?m)^\s*(from|font|theme|code)\s*=\s*(\"[^\"\\\\]*\"|'[^']*').*$")) {
      let (key, name) = (line.captures.first(), line.captures.last().slice(1, -1))
      if key == "theme" and not lower(name).ends-with(".toml") {
        given.theme = auto
      } else if read != none {
        given.insert(key, bytes(read(name)))
        source = source.replace(line.text.trim(), "")
      }
    }
    block(_image(arguments(..given), block: source))
  }
  body
}
