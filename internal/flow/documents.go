package flow

import (
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows values between a program and the YAML or JSON files that it loads.

// maxLoadingSteps bounds the expressions between a file's name and the call that decodes it.
const maxLoadingSteps = 40

// loading describes the file that a decoding call, such as json.load, reads.
type loading struct {
	// name is the string literal that names the file, and path is the file's location. Each is empty if not known.
	name *model.Node
	path string
	// isShared says that the file's name or text is kept in a variable that something else reads too.
	isShared bool
}

func (p *Program) loadingOf(decode *model.Node) (l loading) {
	var parts []*model.Node
	queue := []*model.Node{decode.Argument(0, "")}
	for steps := 0; len(queue) > 0 && steps < maxLoadingSteps; steps++ {
		n := queue[0]
		queue = queue[1:]
		switch {
		case n == nil:
		case n.Kind == model.String:
			parts = append(parts, n)
		case n.Kind == model.Name && isOwn(n):
			l.isShared = l.isShared || len(n.Binding.Refs) > 1+len(n.Binding.Defs) || n.Binding.ReadCount() > 1
			queue = append(queue, lists.Map(Reaching(n), (*model.Node).Value)...)
		default:
			queue = append(queue, n.Parts()...)
		}
	}
	slices.SortFunc(parts, func(a, b *model.Node) int { return a.Start - b.Start })
	i := slices.IndexFunc(parts, func(part *model.Node) bool { return model.IsData(part.Text) })
	if i < 0 {
		return l
	}
	l.name = parts[i]
	l.path = p.findDocument(decode.File.Path, parts[:i+1])
	return l
}

// findDocument joins the parts of a path, and looks for that file in the folder of from and in the project's folder. It returns "" if not found.
func (p *Program) findDocument(from string, parts []*model.Node) string {
	for ; len(parts) > 0; parts = parts[1:] {
		relative := filepath.Join(lists.Map(parts, func(part *model.Node) string { return part.Text })...)
		for _, base := range []string{filepath.Dir(from), p.Tree.ProjectOf(from).Dir} {
			path := filepath.Join(base, relative)
			if p.Tree.Exists(path) {
				return path
			}
		}
	}
	return ""
}

func (p *Program) document(path string) *model.Node {
	file := p.File(path)
	if file != nil && file.Unread == nil {
		return file.Data
	}
	return nil
}

// importedData returns the JSON document that an import names, or nil.
func (p *Program) importedData(n *model.Node) *model.Node {
	if filepath.Ext(n.Text) != ".json" || p.locate(n).Location == "" {
		return nil
	}
	return p.document(p.locate(n).Location)
}

func (s *search) decoded(call *model.Node, path *Path, c Context) {
	if s.depth != whole {
		s.addValue(call, Each(path), c)
		return
	}
	file := s.loadingOf(call).path
	if file != "" && s.document(file) != nil {
		s.back(s.document(file), path, c)
		return
	}
	if s.readsText && call.Argument(0, "") != nil {
		for _, text := range s.trace(call.Argument(0, ""), nil, c) {
			if text.IsA(model.String) && text.X != nil {
				s.back(text.X, path, text.Context)
			}
		}
	}
	s.addLost(call, c, "the value is parsed from text that is only known at run time")
}

// intoLoaders follows a value in a data file to the calls that load the file. Any other mention of the file's name counts as an escape.
func (t *useSearch) intoLoaders(top *model.Node, path *Path) {
	name := filepath.Base(top.File.Path)
	files, complete := t.read(t.Mentioning(t.CodeOf(t.Tree.ProjectOf(top.File.Path)), name), name, top)
	isLoaded := false
	for _, file := range files {
		followed := t.intoLoadersIn(file, top.File.Path, path)
		isLoaded = isLoaded || len(followed) > 0
		for n := range file.All(model.String, model.Template, model.Import) {
			if filepath.Base(n.Text) == name && !slices.Contains(followed, n) {
				t.use(Escaped, n, path)
			}
		}
	}
	if !isLoaded {
		t.use(Escaped, top, path)
	}
	t.lose(Hidden, complete, path)
}

// intoLoadersIn follows a data file's value into one source file, and returns the mentions of the data file that were fully followed.
func (t *useSearch) intoLoadersIn(file *model.File, document string, path *Path) (followed []*model.Node) {
	for n := range file.All(model.Call, model.Import) {
		switch {
		case n.Kind == model.Import && t.locate(n).Location == document:
			followed = append(followed, n)
			t.forward(n, path, nil)
			t.forward(n, &Path{Key: "default", Holder: n, Rest: path}, nil)
		case n.Kind == model.Call && t.calleeAt(nearby, n).idiom == library.Decoding:
			l := t.loadingOf(n)
			if l.path == document {
				t.forward(n, path, nil)
			}
			if l.path == document && !l.isShared {
				followed = append(followed, l.name)
			}
		}
	}
	return followed
}
