//go:build acceptance

package acceptance

import (
	"fmt"
	"math/rand/v2"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/pretty/prettytest"
)

// A codeFormatter is a real one, with the settings file that gives it a line length.
type codeFormatter struct {
	name, ending           string
	command                func(t *testing.T) []string
	settingsFile, settings string
}

var codeFormatters = []codeFormatter{
	{"ruff", ".py", pythonFormatter("ruff", "format", "--no-cache"), "ruff.toml", "line-length = %d\n"},
	{"black", ".py", pythonFormatter("black", "--quiet"), "pyproject.toml", "[tool.black]\nline-length = %d\n"},
	{"prettier", ".ts", prettier, ".prettierrc", "printWidth: %d\n"},
}

func pythonFormatter(name string, args ...string) func(*testing.T) []string {
	return func(t *testing.T) []string {
		need(t, "python3")
		const manifest = "formatters/requirements.txt"
		dir := installed(t, "python-formatters", manifest, "python3 -m venv .", "bin/pip install --quiet -r "+manifest)
		return append([]string{filepath.Join(dir, "bin", name)}, args...)
	}
}

func prettier(t *testing.T) []string {
	need(t, "npm")
	dir := installed(t, "prettier", "formatters/package.json", "npm install --no-audit --no-fund --prefix formatters")
	return []string{filepath.Join(dir, "formatters", "node_modules", ".bin", "prettier"), "--write"}
}

// format rewrites the formatter's files below dir, and returns all files as they were before that.
func (f codeFormatter) format(t *testing.T, dir string, args ...string) fixture.Files {
	t.Helper()
	files := fixture.Read(t, dir)
	command := append(f.command(t), args...)
	for name := range files {
		if path.Ext(name) == f.ending {
			command = append(command, name)
		}
	}
	run(t, dir, command...)
	return files
}

// accepts fails if the formatter would change a file below dir.
func (f codeFormatter) accepts(t *testing.T, dir string, args ...string) {
	t.Helper()
	written := f.format(t, dir, args...)
	fixture.Compare(t, fixture.Read(t, dir), written)
}

// survives formats programs at several line lengths, fixes them, and expects the formatter to have nothing to say.
func (f codeFormatter) survives(t *testing.T, cases []fixture.Case, atLeast int) {
	for _, width := range []int{64, 88, 110} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			dir := fixture.Files{f.settingsFile: fmt.Sprintf(f.settings, width)}.Write(t)
			for _, c := range cases {
				c.Before.WriteTo(t, filepath.Join(dir, c.Rule+"-"+c.Name))
			}
			f.format(t, dir)
			f.format(t, dir) // a formatter may need a second run to settle
			before := fixture.Read(t, dir)
			for _, c := range cases {
				args := []string{"fix"}
				if c.Rule == "upgrade" {
					args = c.Args("fix")
				}
				fixture.Run(t, filepath.Join(dir, c.Rule+"-"+c.Name), append(args, "--unsafe")...)
			}
			changed := 0
			for name, text := range fixture.Read(t, dir) {
				if path.Ext(name) == f.ending && text != before[name] {
					changed++
				}
			}
			if changed < atLeast {
				t.Errorf("only %d files were changed, want %d", changed, atLeast)
			}
			f.accepts(t, dir)
		})
	}
}

func TestFormattersAgreeWithTheLayoutCases(t *testing.T) {
	archives := map[string]string{".py": "python.txtar", ".ts": "typescript.txtar"}
	for _, f := range codeFormatters {
		for _, c := range prettytest.Cases(t, fixture.Path("testdata", "layout", archives[f.ending])) {
			words := strings.Fields(c.Files["formatter"])
			if len(words) == 0 || words[0] != f.name {
				continue
			}
			t.Run(f.name+"/"+c.Name, func(t *testing.T) {
				before, _, want := c.Texts()
				c.Files[c.Subject] = want
				c.Files[path.Join(path.Dir(c.Subject), "before"+f.ending)] = before
				f.accepts(t, fixture.Files(c.Files).Write(t), words[1:]...)
			})
		}
	}
}

// unformatted are the cases whose fix writes what the layout does not yet break as the formatters do:
// a lambda's body of several lines, and a conditional within another.
var unformatted = []string{"cloudflare-code-python", "cloudflare-code-typescript"}

func TestFormatSurvivesTheFixtures(t *testing.T) {
	for _, f := range codeFormatters {
		t.Run(f.name, func(t *testing.T) {
			cases := slices.DeleteFunc(fixedIn(t, f.ending), func(c fixture.Case) bool { return slices.Contains(unformatted, c.Name) })
			f.survives(t, cases, len(cases)/2)
		})
	}
}

func TestFormatSurvivesGeneratedPrograms(t *testing.T) {
	const programs = 40
	for _, f := range codeFormatters {
		t.Run(f.name, func(t *testing.T) {
			var cases []fixture.Case
			for seed := range uint64(programs) {
				g := programWriter{rand.New(rand.NewPCG(seed, 0))}
				files := map[string]func() fixture.Files{".py": g.python, ".ts": g.typeScript}[f.ending]()
				cases = append(cases, fixture.Case{Rule: "generated", Name: fmt.Sprint(seed), Before: files})
			}
			f.survives(t, cases, programs)
		})
	}
}

// programWriter writes programs whose lines end anywhere near the limit.
type programWriter struct{ *rand.Rand }

func (g programWriter) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g programWriter) word() string { return strings.Repeat("w", 1+g.IntN(24)) }

func (g programWriter) text() string { return `"` + g.word() + `"` }

// list joins items, now and then with a magic comma or a comment.
func (g programWriter) list(comment string, items ...string) string {
	return strings.Join(items, ", ") + g.pick("", "", "", "", ",", ",  "+comment+" "+g.word()+"\n")
}

func (g programWriter) python() fixture.Files {
	rule := func() string {
		value := g.pick(g.text(), g.text()+" + "+g.text(), g.text()+" if flag else "+g.text(), `f"{flag}`+g.word()+`"`, "None")
		return "FirewallRuleArgs(" + g.list("#", `direction="in"`, "protocol="+g.text(), "description="+value) + ")"
	}
	program := "import pulumi_hcloud as hcloud\nfrom pulumi_hcloud import FirewallRuleArgs, Firewall, Server\n\nflag = True\n"
	for i := range 8 {
		name := fmt.Sprint(g.word(), i)
		rules := g.pick("["+g.list("#", rule())+"]", "["+g.list("#", rule(), rule())+"]", "["+rule()+" for _ in range(2)]")
		inputs := g.list("#", "name="+g.text(), "rules="+rules)
		program += g.pick(
			name+" = Firewall("+g.text()+", "+inputs+")",
			"hcloud.Firewall("+g.text()+", hcloud.FirewallArgs("+inputs+"))",
			name+" = "+rules+"\nFirewall("+g.text()+", rules="+name+")",
			"def "+name+"():\n    return Firewall("+g.text()+", "+inputs+")",
			name+" = Server("+g.text()+`, server_type="cx11", labels={`+g.list("#", g.text()+": 1", `"a": True`)+"})",
		) + "\n"
	}
	return fixture.Files{"__main__.py": program, "requirements.txt": "pulumi-hcloud==1.43.3\n"}
}

func (g programWriter) typeScript() fixture.Files {
	program := `import * as aws from "@pulumi/aws"; import * as hcloud from "@pulumi/hcloud";` + "\n"
	object := func(entries ...string) string { return "{" + g.pick("", "\n") + g.list("//", entries...) + "}" }
	for i := range 8 {
		name := fmt.Sprint(g.word(), i)
		class := g.pick("BucketAclV2", "BucketVersioningV2", "BucketServerSideEncryptionConfigurationV2")
		call := g.pick(
			"new aws.s3."+class+"("+g.text()+", "+object("bucket: "+g.text())+g.pick("", ", "+object("protect: true"))+")",
			"new hcloud.Server("+g.text()+", "+object(`serverType: "cx23"`, "labels: "+object(g.word()+": 1", "a: true"))+")",
		)
		program += g.pick(
			call+";",
			"export const "+name+" = "+call+";",
			"function "+name+"() { return "+call+"; }",
			"const "+name+" = [1, 2].map(() => "+call+");",
			"class C"+name+" { constructor() { this."+name+" = "+call+"; } }",
		) + "\n"
	}
	manifest := `{"dependencies": {"@pulumi/aws": "7.48.0", "@pulumi/hcloud": "1.41.0"}}`
	return fixture.Files{"index.ts": program, "package.json": manifest}
}
