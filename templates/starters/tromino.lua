-- Turns fenced `tromino` blocks into figures, in Pandoc (2.17 or later) and Quarto.
--
--     pandoc notes.md --lua-filter tromino.lua -o notes.pdf
--
-- A block holds TOML whose keys are the long options of `tromino draw`. It can read only files
-- under the working directory. The variable TROMINO names the program, if it is not on the PATH.

local PROGRAM = os.getenv("TROMINO") or "tromino"
-- Where pictures go when the output refers to files, as LaTeX does.
local FOLDER = "tromino-figures"
local OFFICE_DPI = "300"

---@param ... string
---@return boolean
local function output_is(...)
  for _, name in ipairs({ ... }) do
    if FORMAT:match(name) then return true end
  end
  return false
end

--- Pandoc keeps no positions, so the block is looked for in the input.
---@param spec string
---@return string
local function place_of(spec)
  for _, name in ipairs(PANDOC_STATE.input_files) do
    local file = io.open(name, "rb")
    if file then
      local text = (file:read("a") or ""):gsub("\r\n", "\n")
      file:close()
      local at = text:find("\n" .. spec .. "\n", 1, true)
      if at then
        local _, breaks = text:sub(1, at):gsub("\n", "")
        return name .. ":" .. breaks
      end
    end
  end
  return "a block that starts `" .. spec:match("[^\n]*") .. "`"
end

--- Runs `tromino draw`, which prints its own errors.
---@param block CodeBlock
---@param spec string
---@param flags string[]
---@return string
local function draw(block, spec, flags)
  local arguments = { "draw", "--spec", "-", "--root", ".", table.unpack(flags) }
  local ok, result = pcall(pandoc.pipe, PROGRAM, arguments, spec .. "\n")
  if ok then return result end
  if type(result) == "table" and result.error_code then
    error(place_of(block.text) .. ": this tromino block could not be drawn; see above", 0)
  end
  error("cannot run " .. PROGRAM .. "; install it, or set TROMINO to its path", 0)
end

--- Paper cannot play an animation, so it gets the frames side by side.
---@param spec string
---@return string
local function still(spec)
  local lines, found = ("\n" .. spec):gsub("\n%s*animate%s*=%s*true", "\nsheet = true")
  if found == 0 then return spec end
  return (lines:gsub("\n%s*delay%s*=[^\n]*", "\n"):sub(2))
end

--- Draws the picture without its caption, and gives its address.
---@param block CodeBlock
---@return string
local function picture(block)
  local spec, name = block.text, pandoc.utils.sha1(block.text):sub(1, 16)
  if output_is("html", "revealjs", "slidy", "slideous", "dzslides", "s5") then
    local svg = draw(block, spec, { "--caption=", "--format", "svg", "-o", "-" })
    local function escaped(byte) return ("%%%02X"):format(byte:byte()) end
    return "data:image/svg+xml," .. svg:gsub("[^A-Za-z0-9./=:_-]", escaped)
  end
  if output_is("docx", "pptx", "odt", "rtf", "epub") then
    local flags = { "--caption=", "--format", "png", "-o", "-" }
    if not ("\n" .. spec):find("\n%s*dpi%s*=") then
      table.insert(flags, "--dpi=" .. OFFICE_DPI)
    end
    local png = draw(block, still(spec), flags)
    pandoc.mediabag.insert(name .. ".png", "image/png", png)
    return name .. ".png"
  end
  local format = output_is("latex", "beamer", "context", "^ms$", "^pdf$") and "pdf" or "svg"
  if format == "pdf" or output_is("typst") then spec = still(spec) end
  local path = FOLDER .. "/" .. name .. "." .. format
  draw(block, spec, { "--caption=", "--format", format, "-o", path })
  return path
end

---@param block CodeBlock
---@return Block?
function CodeBlock(block)
  if not block.classes:includes("tromino") then return nil end
  local words = draw(block, block.text, { "--describe" })
  local alt, html = words:match("([^\r\n]*)\r?\n([^\r\n]*)")
  local caption = pandoc.utils.blocks_to_inlines(pandoc.read(html, "html").blocks)
  local source, id, attributes = picture(block), block.identifier, block.attributes

  if #caption == 0 then
    return pandoc.Para({ pandoc.Image(alt, source, "", pandoc.Attr(id, {}, attributes)) })
  end
  if pandoc.Figure then
    local image = pandoc.Image(alt, source, "", pandoc.Attr("", {}, attributes))
    return pandoc.Figure(pandoc.Plain({ image }), { pandoc.Plain(caption) }, pandoc.Attr(id))
  end
  -- Before Pandoc 3, a figure is an image whose title starts with "fig:".
  local image = pandoc.Image(caption, source, "fig:", pandoc.Attr(id, {}, attributes))
  if output_is("html") then image.attributes.alt = alt end
  return pandoc.Para({ image })
end
