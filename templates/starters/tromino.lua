-- Turns fenced `tromino` blocks into figures, in Pandoc (2.17 or later) and Quarto.
--
--     pandoc notes.md --lua-filter tromino.lua -o notes.pdf
--
-- A block holds TOML whose keys are the long options of `tromino draw`. It can read only files
-- under the Quarto project, or else the working directory. The variable TROMINO names the program,
-- if it is not on the PATH.

local PROGRAM = os.getenv("TROMINO") or "tromino"
-- Where pictures go, beside an output that refers to files, as LaTeX does.
local FOLDER = "tromino-figures"
-- On a Beamer slide, a picture higher than this many pixels is scaled to that share of the text.
local SLIDE_PIXELS, SLIDE_SHARE = 200, "62%"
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

---@param name string
---@return string?
local function read(name)
  local file = io.open(name, "rb")
  if not file then return nil end
  local bytes = file:read("a")
  file:close()
  return bytes
end

-- Where a block stands. Pandoc keeps no positions, so the block is looked for in the sources.

--- Keeps the lines of `text`, and drops the indentation and quotation marks that Pandoc drops.
---@param text string
---@return string
local function bare(text) return (("\n" .. text .. "\n"):gsub("[ \t\r]", ""):gsub("\n>+", "\n")) end

---@param folder string
---@param names string[]
---@return string[]
local function add_documents(folder, names)
  local is_folder, entries = pcall(pandoc.system.list_directory, folder)
  if not is_folder then return names end
  table.sort(entries)
  for _, entry in ipairs(entries) do
    if entry:match("%.[qRr]?md$") then
      table.insert(names, path.join({ folder, entry }))
    elseif not (entry:find("%.") or entry == "node_modules" or entry:match("_files$")) then
      add_documents(path.join({ folder, entry }), names)
    end
  end
  return names
end

local texts, project_documents = {}, nil

---@param block CodeBlock
---@param names string[]
---@return string?, integer?
local function find_in(block, names)
  for _, name in ipairs(names) do
    texts[name] = texts[name] or bare(read(name) or "")
    local at = texts[name]:find(bare(block.text), 1, true)
    while at do
      local before = texts[name]:sub(1, at)
      if before:sub(-1000):find("tromino[^\n]*\n$") then
        return name, select(2, before:gsub("\n", ""))
      end
      at = texts[name]:find(bare(block.text), at + 1, true)
    end
  end
end

--- The file of a block and its first line of TOML. Quarto hands Pandoc a temporary file, which may
--- join the chapters of a book and their includes.
---@param block CodeBlock
---@return string?, integer?
local function place_of(block)
  if not quarto then return find_in(block, PANDOC_STATE.input_files) end
  local name, line = find_in(block, { quarto.doc.input_file })
  if not name then
    project_documents = project_documents or add_documents(project or ".", {})
    name, line = find_in(block, project_documents)
  end
  return name, line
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

--- Runs `tromino pandoc`, which prints its own errors, and gives the fields of its answer.
---@param block CodeBlock
---@param folder string
---@return table
local function draw(block, folder)
  local format, steps = needs()
  local name = pandoc.utils.sha1(steps .. block.text):sub(1, 16)
  local arguments = pandoc.List({ "pandoc", "--format=" .. format, "--steps=" .. steps })
  arguments:extend({ "--root=" .. (project or "."), "--stem=" .. path.join({ folder, name }) })
  local file, line = place_of(block)
  local place = "a block that starts `" .. block.text:match("[^\n]*") .. "`"
  if file then
    local shown = quarto and path.make_relative(file, project or path.directory(file)) or file
    arguments:extend({ "--file=" .. shown, "--line=" .. line })
    place = shown .. ":" .. line - 1
  end
  if project then
    arguments:insert("--search=" .. project)
    if file then arguments:insert("--search=" .. path.directory(file)) end
  end

  local ok, answer = pcall(pandoc.pipe, PROGRAM, arguments, block.text .. "\n")
  if not ok and type(answer) == "table" and answer.error_code then
    stop(place .. ": this tromino block could not be drawn; see above")
  elseif not ok then
    stop("cannot run " .. PROGRAM .. "; install it, or set TROMINO to its path")
  end
  local drawing = { place = place, format = format, files = pandoc.List() }
  for field, value in answer:gmatch("(%a+) ([^\r\n]*)") do
    if field == "file" then drawing.files:insert(value) else drawing[field] = value end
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
  local drawing, addresses
  pandoc.system.with_temporary_directory("tromino", function(folder)
    drawing = draw(block, folder)
    addresses = drawing.files:map(function(name)
      local bytes = read(path.join({ folder, name }))
      if is_page then
        local function escaped(byte) return ("%%%02X"):format(byte:byte()) end
        return "data:image/svg+xml," .. bytes:gsub("[^A-Za-z0-9./=:_-]", escaped)
      end
      pandoc.mediabag.insert(name, MEDIA_TYPES[drawing.format], bytes)
      return name
    end)
  end)
  return drawing, addresses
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
