// Calls to the WebAssembly module, whose protocol bindings/wasm describes.

#let _module = plugin("tromino.wasm")

/// Stops the compilation with a message and a way out.
#let fail(message, hint: none) = assert(
  false,
  message: "tromino: " + message + if hint != none { "\nhint: " + hint },
)

#let _explain(problem) = {
  let place = if problem.line != none { "line " + str(problem.line) + " of the block: " }
  let hint = if problem.kind == "Io" {
    "a package cannot open files by name: give `path(\"...\")`, or give `blocks` a `read` function"
  } else if problem.kind == "Font" {
    "give a font that has it with `font: path(\"...\")`, or put the text in Typst's own caption"
  } else {
    problem.hint
  }
  // The system's own words for a file that the module cannot open would only mislead.
  let message = if problem.kind == "Io" { problem.message.split(": ").first() } else { problem.message }
  fail((place + message, ..problem.details).join("\n  "), hint: hint)
}

/// Gives the module's `header` and the bytes of its `files`. An error stops the compilation.
#let call(function, job, ..request) = {
  let request = bytes(json.encode(job.request + request.named(), pretty: false))
  let reply = dictionary(_module).at(function)(request, job.printout, job.font)
  let end = 4 + int.from-bytes(reply.slice(0, 4), signed: false)
  let header = json(reply.slice(4, end))
  if "Err" in header { _explain(header.Err) }
  (header: header.Ok, files: reply.slice(end))
}

/// A package cannot issue a warning, but Typst issues one that names any font which it lacks.
#let warn(message) = {
  let _ = {
    set text(font: "tromino: " + message)
  }
}
