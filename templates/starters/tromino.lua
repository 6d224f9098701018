-- Turns fenced `tromino` blocks into figures, in Pandoc (2.17 or later) and Quarto.
--
--     pandoc notes.md --lua-filter tromino.lua -o notes.pdf
--
-- A block holds TOML whose keys are the long options of `tromino draw`. It can read only files
-- under the Quarto project, or else the working directory. The variable TROMINO names the program,
-- if it is not on the PATH.

-- Lua's own calls for files and variables fail on Windows for names outside its code page, so the
-- filter leaves all files to the program.
local PROGRAM = pandoc.system.environment().TROMINO or "tromino"
-- Where pictures go, beside an output that refers to files, as LaTeX does.
local FOLDER = "tromino-figures"
-- On a Beamer slide, a picture higher than this many pixels is scaled to that share of the text.
local SLIDE_PIXELS, SLIDE_SHARE = 200, "62%"
-- The most pixels of height in a word processor, which leaves room for a caption on A4 or Letter.
local PAGE_PIXELS = 768
local MEDIA_TYPES = { svg = "image/svg+xml", png = "image/png", pdf = "application/pdf" }
local CELL_OPTIONS = pandoc.List({ "label", "fig-alt", "fig-align", "fig-env", "fig-pos" })

local path = pandoc.path
local project = quarto and quarto.project and quarto.project.directory

--- Quarto redefines `error` to print and carry on, but it leaves `assert` alone.
---@param message string
local function stop(message) assert(false, message) end

---@param ... string
---@return boolean
local function output_is(...)
  for _, name in ipairs({ ... }) do
    if FORMAT:match(name) then return true end
  end
  return false
end

-- Drawing.

--- The format of the pictures, and how the output shows a series of steps.
---@return string, string
local function needs()
  if output_is("beamer") then return "pdf", "apart" end
  if output_is("latex", "context", "^ms$", "^pdf$") then return "pdf", "sheet" end
  if output_is("docx", "pptx", "odt", "rtf", "epub") then return "png", "sheet" end
  return "svg", output_is("typst") and "sheet" or "animation"
end

--- Runs `tromino pandoc`, which prints its own errors, and gives the fields of its answer. With no
--- `folder` for the pictures, the answer holds their bytes.
---@param block CodeBlock
---@param folder string?
---@return table
local function draw(block, folder)
  local format, steps = needs()
  local name = pandoc.utils.sha1(steps .. block.text):sub(1, 16)
  local arguments = pandoc.List({ "pandoc", "--format=" .. format, "--steps=" .. steps })
  arguments:insert("--root=" .. (project or "."))
  arguments:insert("--stem=" .. (folder and path.join({ folder, name }) or name))
  if not folder then arguments:insert("--inline") end
  if project then arguments:insert("--search=" .. project) end
  -- Pandoc keeps no positions, so the program looks for the block. Quarto hands Pandoc a temporary
  -- file, which may join the chapters of a book and their includes.
  local sources = quarto and { quarto.doc.input_file, project or "." } or PANDOC_STATE.input_files
  for _, source in ipairs(sources) do arguments:insert("--source=" .. source) end

  local ok, answer = pcall(pandoc.pipe, PROGRAM, arguments, block.text .. "\n")
  if not ok and type(answer) == "table" and answer.error_code then
    stop("the tromino block that starts `" .. block.text:match("[^\n]*") .. "` failed; see above")
  elseif not ok then
    stop("cannot run " .. PROGRAM .. "; install it, or set TROMINO to its path")
  end
  local drawing = { format = format, files = pandoc.List(), contents = {} }
  local _, at = answer:find("\n\n", 1, true)
  for field, value in answer:sub(1, at):gmatch("(%a+) ([^\n]*)") do
    if field == "file" then
      drawing.files:insert(value)
    elseif field == "length" then
      local length = tonumber(value)
      drawing.contents[drawing.files[#drawing.files]] = answer:sub(at + 1, at + length)
      at = at + length
    else
      drawing[field] = value
    end
  end
  return drawing
end

--- Draws a block, and gives the addresses by which the output finds its pictures.
---@param block CodeBlock
---@return table, string[]
local function pictures(block)
  local output = PANDOC_STATE.output_file or "-"
  local is_page = output_is("html", "revealjs", "slidy", "slideous", "dzslides", "s5")
  local is_held = is_page or needs() == "png" or output:lower():match("%.pdf$") and not quarto
  if not is_held then
    -- Quarto compiles in the working directory, and moves the result afterwards.
    local drawing = draw(block, path.join({ quarto and "." or path.directory(output), FOLDER }))
    return drawing, drawing.files:map(function(name) return FOLDER .. "/" .. name end)
  end
  local drawing = draw(block, nil)
  local function address(name)
    local bytes = drawing.contents[name]
    if is_page then
      local function escaped(byte) return ("%%%02X"):format(byte:byte()) end
      return "data:image/svg+xml," .. bytes:gsub("[^A-Za-z0-9./=:_-]", escaped)
    end
    pandoc.mediabag.insert(name, MEDIA_TYPES[drawing.format], bytes)
    return name
  end
  return drawing, drawing.files:map(address)
end

-- The figure.

---@param text string
---@param format string
---@return Inline[]
local function inlines(text, format)
  return pandoc.utils.blocks_to_inlines(pandoc.read(text, format).blocks)
end

--- Takes Quarto's options out of the fence's attributes and the block's `#| name: value` lines.
--- Gives the identifier, the caption, the alt text and the remaining attributes.
---@param block CodeBlock
---@param place string
---@return string, Inline[]?, string?, table<string, string>
local function options(block, place)
  local given, yaml = {}, pandoc.List()
  for name, value in pairs(block.attributes) do given[name] = value end
  local caption = given["fig-cap"] and inlines(given["fig-cap"], "markdown")
  for line in block.text:gmatch("[^\n]+") do
    local option = line:match("^#| ?(.*)")
    if not option then break end
    yaml:insert(option)
  end
  local ok, document = pcall(pandoc.read, "---\n" .. table.concat(yaml, "\n") .. "\n---\n")
  if #yaml > 0 and not (ok and next(document.meta)) then
    stop(place .. ": the #| lines are not YAML; put text that has a colon in single quotes")
  end
  for name, value in pairs(#yaml > 0 and document.meta or {}) do
    local kind = pandoc.utils.type(value)
    if name == "fig-cap" and (kind == "Inlines" or kind == "Blocks") then
      caption = kind == "Blocks" and pandoc.utils.blocks_to_inlines(value) or value
    elseif name:match("^out%-[wh]") then
      given[name:sub(#"out-" + 1)] = pandoc.utils.stringify(value)
    elseif CELL_OPTIONS:includes(name) then
      given[name] = pandoc.utils.stringify(value)
    else
      io.stderr:write("warning: " .. place .. ": `#| " .. name .. "` has no effect on this block\n")
    end
  end
  local id, alt = given.label or block.identifier, given["fig-alt"]
  given.label, given["fig-cap"], given["fig-alt"] = nil, nil, nil
  return id, caption, alt, given
end

--- One image, or one for each overlay of a slide. A handout shows only the last.
---@param images Image[]
---@return Inline[]
local function overlaid(images)
  if #images == 1 then return images end
  local shown = pandoc.List()
  for index, image in ipairs(images) do
    local slides = index == #images and "+-" or (index == 1 and "-+" or "+") .. "|handout:0"
    local opening = pandoc.RawInline("latex", "\\only<" .. slides .. ">{")
    shown:extend({ opening, image, pandoc.RawInline("latex", "}") })
  end
  return shown
end

--- Keeps the attributes in order, so that the same document gives the same bytes.
---@param id string
---@param attributes table<string, string>
---@return Attr
local function attr(id, attributes)
  local list = {}
  for name, value in pairs(attributes) do table.insert(list, { name, value }) end
  table.sort(list, function(a, b) return a[1] < b[1] end)
  return pandoc.Attr(id, {}, list)
end

---@param block CodeBlock
---@return Block?
local function figure(block)
  if not block.classes:includes("tromino") then return nil end
  local drawing, addresses = pictures(block)
  local id, caption, alt, attributes = options(block, drawing.place)
  caption, alt = caption or inlines(drawing.caption, "html"), alt or drawing.alt

  local is_sized = attributes.width or attributes.height
  if output_is("epub") and not is_sized then
    -- A reader ignores the resolution that a PNG carries.
    attributes.width, attributes.style = drawing.width .. "px", "max-width: 100%"
  elseif output_is("beamer") and not is_sized and tonumber(drawing.height) > SLIDE_PIXELS then
    attributes.height = SLIDE_SHARE
  elseif output_is("docx", "odt", "rtf") and not is_sized and tonumber(drawing.height) > PAGE_PIXELS then
    attributes.height = PAGE_PIXELS / 96 .. "in"
  elseif output_is("pptx") and (is_sized or ("\n" .. block.text):find("\n%s*width%s*=")) then
    io.stderr:write("warning: " .. drawing.place .. ": in PowerPoint, Pandoc fits every picture to its slide\n")
  end
  local is_float = quarto and id:match("^fig%-")
  local is_figure = is_float or #caption > 0
  local function content(words, title)
    local image_id = not (is_figure and pandoc.Figure) and #addresses == 1 and id or ""
    return overlaid(addresses:map(function(address)
      return pandoc.Image(words, address, title, attr(image_id, attributes))
    end))
  end

  local float = attr(id, attributes)
  if quarto then attributes["fig-alt"] = alt end
  if is_float then
    return quarto.FloatRefTarget({
      attr = float,
      type = "Figure",
      content = pandoc.Plain(content(alt, "")),
      caption_long = #caption > 0 and pandoc.Plain(caption) or nil,
    })
  end
  if not is_figure then return pandoc.Para(content(alt, "")) end
  if pandoc.Figure then
    return pandoc.Figure(pandoc.Plain(content(alt, "")), { pandoc.Plain(caption) }, pandoc.Attr(id))
  end
  -- Before Pandoc 3, a figure is one image whose title starts with "fig:".
  if #addresses > 1 then
    local label = id ~= "" and "\\label{" .. id .. "}" or ""
    local parts = pandoc.List({ pandoc.RawInline("latex", "\\begin{figure}\\centering") })
    parts:extend(content(alt, "") .. { pandoc.RawInline("latex", "\\caption{") } .. caption)
    return pandoc.Plain(parts .. { pandoc.RawInline("latex", "}" .. label .. "\\end{figure}") })
  end
  if output_is("html", "epub") then attributes.alt = alt end
  return pandoc.Para(content(caption, "fig:"))
end

return { { CodeBlock = figure } }
