package flow

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// configRead is a call that reads a stack setting.
type configRead struct {
	namespace, key string // an empty namespace is the project's own
	optional       bool
	fallback       *model.Node
}

// stacks is a project's configuration.
type stacks struct {
	name     string
	defaults *model.Node // the config section of Pulumi.yaml
	files    []*model.File
	reads    []*model.Node
	searched bool
}

// theStack is the decision of which stack a value is read from. No file stands for one yet to be made.
const theStack = "stack"

// Stack returns the name of the stack that a value was read from, or "".
func (c Context) Stack() string {
	if file, ok := c.picked(theStack); ok && file != nil {
		return model.StackName(file.(*model.File).Path)
	}
	return ""
}

var configMakers = []string{"pulumi.Config", "pulumi.config.Config", "Pulumi.Config", "Config", "pulumi/config.New"}

func (p *Program) configRead(call *model.Node, name string) *configRead {
	method := catalog.Fold(call.X.Text)
	read := &configRead{optional: !strings.HasPrefix(method, "require")}
	if read.optional && !strings.HasPrefix(method, "get") && !strings.HasPrefix(method, "try") {
		return nil
	}
	key := call.Argument(0, "key")
	if strings.Contains(name, "pulumi/config.") {
		key = call.Argument(1, "")
	} else if call.X.Kind != model.Member || !p.isConfig(call.X.X, read) {
		return nil
	} else if call.File.Language == model.Python {
		read.fallback = call.Argument(1, "default")
	}
	read.key, _ = p.Constant(key)
	return read
}

func (p *Program) isConfig(n *model.Node, read *configRead) bool {
	for _, source := range p.Sources(n) {
		if source.IsA(model.Param) && source.Parent.Is(model.Assign) {
			return slices.ContainsFunc(source.Parent.Binding.Types, func(t *model.Node) bool { return t.Text == "Config" && p.classOf(t) == nil })
		}
		if !source.IsA(model.Call) {
			continue
		}
		name := p.callee(source.Node).name
		isMaker := slices.ContainsFunc(configMakers, func(maker string) bool { return name == maker || strings.HasSuffix(name, "/"+maker) })
		if isMaker || source.X.Text == "config" && project.Family(n.File.Language) == model.Java {
			if count := len(source.Items); count > 0 {
				read.namespace, _ = p.Constant(source.Items[count-1].X)
			}
			return true
		}
	}
	return false
}

// Setting returns a top-level value of a YAML or JSON file, or nil.
func Setting(file *model.File, key string) *model.Node {
	if file == nil {
		return nil
	}
	return entryValue(file.Data, key)
}

func entryValue(object *model.Node, key string) *model.Node {
	if object.Is(model.Object) {
		for _, entry := range object.Items {
			if entry.Text == key {
				return entry.X
			}
		}
	}
	return nil
}

// StackFiles returns the stack files of the project that a file belongs to.
func (p *Program) StackFiles(file *model.File) []*model.File { return p.stacksOf(file).files }

func (p *Program) stacksOf(file *model.File) *stacks {
	own := p.Tree.ProjectOf(file.Path)
	if own.File == "" && p.Home.File != "" {
		own = p.Home // a shared module reads the settings of the program that runs it
	}
	if p.stacks[own] == nil {
		s, dir := &stacks{}, own.Dir
		if own.File != "" {
			settings := p.File(own.File)
			s.defaults = cmp.Or(Setting(settings, "config"), Setting(settings, "configuration"))
			s.name, _ = p.Constant(Setting(settings, "name"))
			below, _ := p.Constant(Setting(settings, "stackConfigDir"))
			dir = filepath.Join(dir, below)
		}
		for _, entry := range p.Tree.Entries(dir) {
			if model.StackName(entry.Name()) != "" {
				if stack := p.File(filepath.Join(dir, entry.Name())); stack != nil {
					s.files = append(s.files, stack)
				}
			}
		}
		p.stacks[own] = s
	}
	return p.stacks[own]
}

// means reports whether a key in a stack file is the one that a program reads.
func (s *stacks) means(written string, read configRead) bool {
	full := func(namespace, key string) string {
		if strings.Contains(key, ":") {
			return key
		}
		return cmp.Or(namespace, s.name) + ":" + key
	}
	wanted := full(read.namespace, read.key)
	return read.key != "" && (full("", written) == wanted || wanted[0] == ':' && strings.HasSuffix(written, wanted))
}

func (s *stacks) value(section *model.Node, read configRead) *model.Node {
	if section.Is(model.Object) {
		for _, entry := range section.Items {
			if s.means(entry.Text, read) {
				return entry.X
			}
		}
	}
	return nil
}

// sameSetting matches keys in YAML to fields, which programs spell in their own case.
func sameSetting(holder *model.Node, a, b string) bool {
	return holder.File.Language == model.YAML && catalog.Fold(a) == catalog.Fold(b)
}

func (s *search) setting(n *model.Node, read configRead, path *Path, c Context) []Source {
	config := s.stacksOf(n.File)
	declared := config.value(config.defaults, read)
	if declared.Is(model.Object) {
		declared = cmp.Or(entryValue(declared, "default"), entryValue(declared, "value"))
	}
	var sources []Source
	unset := func(c Context) {
		if declared != nil {
			sources = append(sources, s.back(declared, path, c)...)
		} else if read.optional {
			sources = append(sources, absent(n, c)...)
		}
	}
	for _, file := range config.files {
		c, ok := c.choose(theStack, file)
		switch value := config.value(Setting(file, "config"), read); {
		case !ok:
		case value != nil:
			sources = append(sources, s.back(value, path, c)...)
		case Setting(file, "environment") != nil || file.Unread != nil: // it may be set where we cannot look
			sources = append(sources, unknown(n, c)...)
			fallthrough
		default:
			unset(c)
		}
	}
	if c, ok := c.choose(theStack, nil); ok {
		unset(c.dormant(len(config.files) > 0))
	}
	if len(sources) == 0 || read.key == "" {
		sources = append(sources, unknown(n, c)...)
	}
	if read.fallback != nil {
		return s.fallback(sources, read.fallback, path, c)
	}
	return sources
}

// settingUses follows a value from the top of a stack file to the calls that read it.
func (t *pursuit) settingUses(n *model.Node, path *Path) {
	if n != n.File.Data {
		return
	}
	isProject := model.IsProjectFile(n.File.Path)
	if model.IsData(n.File.Path) || path.Len() < 2 || !strings.HasPrefix(path.Key, "config") {
		t.use(Escaped, n, path)
		return
	}
	key, rest := path.Rest.Key, path.Rest.Rest
	if isProject && rest != nil && (rest.Key == "default" || rest.Key == "value") {
		rest = rest.Rest
	}
	config := t.stacksOf(n.File)
	for _, reader := range t.configReads(config, n.File) {
		read := &configRead{key: reader.Text}
		if reader.Kind == model.Call {
			read = t.callee(reader).config
		}
		if config.means(key, *read) {
			t.forward(reader, rest, nil)
		}
	}
}

func (p *Program) configReads(config *stacks, stack *model.File) []*model.Node {
	if config.searched {
		return config.reads
	}
	config.searched = true
	for _, path := range p.Tree.ProjectOf(stack.Path).Files() {
		if model.LanguageOf(path) == model.YAML && !model.IsProjectFile(path) {
			continue
		}
		if text, err := p.Tree.Text(path); err != nil || !strings.Contains(text.Text, "onfig") && !strings.Contains(text.Text, "${") || p.File(path) == nil {
			continue
		}
		for n := range p.File(path).All(model.Call, model.Config) {
			if (n.Kind == model.Config || p.callee(n).config != nil) && p.stacksOf(n.File) == config {
				config.reads = append(config.reads, n)
			}
		}
	}
	return config.reads
}
