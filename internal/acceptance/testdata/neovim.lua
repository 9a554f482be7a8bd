-- A user's session, in a project that editor_test.go lays out. An error ends Neovim with exit 1.

-- marked gives each diagnostic of the buffer as its rule and the text under it.
local function marked()
  local list = vim.tbl_map(function(d)
    local _, text = pcall(vim.api.nvim_buf_get_text, 0, d.lnum, d.col, d.end_lnum, d.end_col, {})
    return (d.code or d.message) .. " " .. tostring(text[1])
  end, vim.diagnostic.get(0))
  table.sort(list)
  return list
end

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "waited in vain for " .. what .. ": " .. vim.inspect(marked()))
end

local function expect(...)
  local want = { ... }
  await(vim.inspect(want), function() return vim.deep_equal(marked(), want) end)
end

-- choose opens the menu of actions at some text, and takes the first.
local function choose(text, title)
  assert(vim.fn.search(text, "cw") > 0, text .. " is not in the buffer")
  local chosen
  vim.ui.select = function(items, _, take)
    chosen = items[1].action.title
    take(items[1])
  end
  vim.lsp.buf.code_action()
  await("the menu", function() return chosen end)
  assert(chosen == title, chosen)
end

local resize = " (update: a live resource changes in place)"
local argsCall = "args-to-dict hcloud.ServerPublicNetArgs"
local stackValue = 'retired-server-type pulumi.Config().require("size")'

vim.cmd.edit("__main__.py")
expect(argsCall, stackValue)

-- Typing brings a finding, before anything is saved.
vim.cmd([[%s/"cx23"/"cx11"/]])
expect(argsCall, 'retired-server-type "cx11"', stackValue)

vim.fn.search("cx11", "cw")
vim.lsp.buf.hover()
await("the rule's page", function() return vim.b.lsp_floating_preview end)
local page = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, 1, true)
assert(page[1] == "# retired-server-type", page[1])

choose("cx11", "Use cx23" .. resize)
expect(argsCall, stackValue)

-- Another program changes the settings.
vim.fn.writefile({ 'ignore = ["args-to-dict"]' }, "pulumi-migrate.toml")
expect(stackValue)
vim.fn.delete("pulumi-migrate.toml")
expect(argsCall, stackValue)

vim.lsp.buf.code_action({ context = { only = { "source.fixAll.pulumi-migrate" }, diagnostics = {} }, apply = true })
expect(stackValue)

choose("require", "Use cx23, changing Pulumi.prod.yaml" .. resize)
expect()
assert(vim.fn.readfile("Pulumi.prod.yaml")[2]:find("cx21"), "the file changed before it was saved")
vim.cmd.wall()
