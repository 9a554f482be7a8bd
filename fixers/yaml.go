package fixers

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func isBlockYAML(n *model.Node) bool {
	return n.File.Language == model.YAML && n.Is(model.Object, model.List) && !isAt(n.File, n.Start, "{") && !isAt(n.File, n.Start, "[")
}

func (c *Change) wrapYAML(value *model.Node) {
	file, indent := value.File, value.File.Indent(value.Start)
	c.insert(file, value.Start, "- ")
	for line := file.NextLine(value.Start); line < value.End; line = file.NextLine(line) {
		if isAt(file, line, indent) && !file.EndsLine(line) {
			c.insert(file, line+len(indent), "  ")
		}
	}
}

func (c *Change) unwrapYAML(list *model.Node) {
	file, element := list.File, list.Items[0]
	dash := source.Span{Start: list.Start, End: afterBlanks(file, list.Start+1)}
	if indent := file.Indent(list.Start); indent == file.Indent(list.Parent.Start) { // a mapping must be deeper than its key
		c.replace(file, dash, strings.Repeat(" ", dash.Len()))
	} else {
		c.replace(file, dash, "")
		for line := file.NextLine(element.Start); line < element.End; line = file.NextLine(line) {
			if isAt(file, line, indent+strings.Repeat(" ", dash.Len())) {
				c.apply(file, source.Delete(line, line+dash.Len()))
			}
		}
	}
}

// typeToken writes a type's token as short as the one that it replaces.
func typeToken(like string, t *catalog.Type) string {
	parts := strings.Split(t.Token, ":")
	if len(parts) != 3 {
		return t.Token
	}
	if module, file, _ := strings.Cut(parts[1], "/"); strings.EqualFold(file, parts[2]) && !strings.Contains(like, "/") {
		parts[1] = module
	}
	if parts[1] == "index" && strings.Count(like, ":") == 1 {
		return parts[0] + ":" + parts[2]
	}
	return strings.Join(parts, ":")
}
