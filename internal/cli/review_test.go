//go:build unix

package cli_test

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

const (
	promptEnd = "[?] help: "
	ctrlC     = "\x03"
	ctrlD     = "\x04"
)

// terminal is the command as it runs in a pseudo-terminal.
type terminal struct {
	t       *testing.T
	dir     string
	command *exec.Cmd
	keys    *os.File
	output  chan string
	// screen is all that was shown, and unread what came since the last answer.
	screen, unread string
}

func openTerminal(t *testing.T, files fixture.Files, args ...string) *terminal {
	term := &terminal{t: t, dir: files.Write(t), command: exec.Command("pulumi-migrate", args...), output: make(chan string, 1024)}
	term.command.Dir = term.dir
	term.command.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=")
	var err error
	term.keys, err = pty.Start(term.command)
	fixture.Must(t, err)
	t.Cleanup(func() {
		_ = term.command.Process.Kill() // it has mostly ended
		_ = term.keys.Close()
	})
	go func() {
		defer close(term.output)
		buffer := make([]byte, 4096)
		for {
			n, err := term.keys.Read(buffer)
			term.output <- string(buffer[:n])
			if err != nil {
				return
			}
		}
	}()
	return term
}

// awaitPrompt reads until a question is asked, and reports false if the command ends first.
func (term *terminal) awaitPrompt() bool {
	for !strings.HasSuffix(term.unread, promptEnd) {
		select {
		case text, isOpen := <-term.output:
			if !isOpen {
				return false
			}
			term.screen += text
			term.unread += text
		case <-time.After(time.Minute):
			term.t.Fatalf("it hangs:\n%s", term.screen)
		}
	}
	return true
}

// answer waits for a question that shows all the texts, and types the keys.
func (term *terminal) answer(keys string, texts ...string) {
	term.t.Helper()
	if !term.awaitPrompt() {
		term.t.Fatalf("no question about %q:\n%s", texts, term.screen)
	}
	for _, text := range texts {
		if !strings.Contains(term.unread, text) {
			term.t.Fatalf("the question lacks %q:\n%s", text, term.unread)
		}
	}
	term.unread = ""
	_, err := term.keys.WriteString(keys)
	fixture.Must(term.t, err)
}

// end expects no further question, and returns the files. The exit code of a process that a signal ended is -1.
func (term *terminal) end(exit int) fixture.Files {
	term.t.Helper()
	if term.awaitPrompt() {
		term.t.Fatalf("one question too many:\n%s", term.unread)
	}
	_ = term.command.Wait() // its exit code is judged
	got := term.command.ProcessState.ExitCode()
	if got != exit {
		term.t.Errorf("exit %d, want %d:\n%s", got, exit, term.screen)
	}
	return fixture.Read(term.t, term.dir)
}

func replaced(files fixture.Files, path string, pairs ...string) fixture.Files {
	files = maps.Clone(files)
	files[path] = strings.NewReplacer(pairs...).Replace(files[path])
	return files
}

var reviewed = fixture.Files{"main.py": `import pulumi_hcloud as h
h.Firewall("f", rules=[h.FirewallRuleArgs(
    direction="in",
)])
h.Server("a", server_type="ccx11")
h.Server("b", server_type="ccx11")
h.Server("c", server_type="ccx21")
h.Server("d", server_type="ccx11")
`}

func TestReviewWritesOnlyWhatWasTaken(t *testing.T) {
	term := openTerminal(t, reviewed, "fix", "--interactive")
	term.answer("y\n", "Ctrl-C", "1  args-to-dict")
	term.answer("maybe\n", "[1/4]", "main.py:5:",
		"\x1b[31;1m-h.Server(\"a\", server_type=\"ccx11\")", "\x1b[32;1m+h.Server(\"a\"", "powers off")
	term.answer("\n", "n  skip it")
	term.answer("n\n", `"Use ccx13" that is left: 3`)
	term.answer("YES\n", "[2/4]", "main.py:6:")
	term.answer("i\n", "[3/4]", "Use ccx23")
	fixture.Compare(t, reviewed, fixture.Read(t, term.dir))
	term.answer("n\n", "[4/4]")
	want := replaced(reviewed, "main.py",
		"h.FirewallRuleArgs(", "{", "direction=", `"direction": `, ")])", "}])",
		`"b", server_type="ccx11"`, `"b", server_type="ccx13"`,
		`h.Server("c"`, "# pulumi-migrate: ignore[retired-server-type]\nh.Server(\"c\"")
	fixture.Compare(t, want, term.end(1))
	if !strings.Contains(term.screen, "Fixed 2 findings and ignored 1 in 1 file.") || !strings.Contains(term.screen, "Left: 2 errors.") {
		t.Error(term.screen)
	}
	stdout, _, _ := output(t, want, "check", "--format", "concise")
	if !matches(`\Amain.py:5:.*\nmain.py:9:.*\n\z`, stdout) {
		t.Errorf("the comment must ignore its finding, and no other:\n%s", stdout)
	}
}

func TestReviewTakesAllOfAKindAndStops(t *testing.T) {
	term := openTerminal(t, reviewed, "fix", "-i")
	term.answer("n\n", "safe fixes")
	term.answer("a\n", "Use ccx13")
	term.answer("q\n", "[2/2]", "Use ccx23")
	fixture.Compare(t, replaced(reviewed, "main.py", "ccx11", "ccx13"), term.end(1))

	term = openTerminal(t, reviewed, "fix", "-i")
	term.answer("q\n", "safe fixes")
	fixture.Compare(t, reviewed, term.end(1))
}

// The safe fix rewrites the line of the skipped one, whose text stands there twice, so it is not known again.
func TestTakingAllNeverTakesWhatWasSkipped(t *testing.T) {
	const network = `public_nets=[h.ServerPublicNetArgs(ipv4_enabled=True)]`
	files := fixture.Files{"main.py": "import pulumi_hcloud as h\n" +
		`h.Server("ccx11", ` + network + `, server_type="ccx11")` + "\n" + `h.Server("b", server_type="ccx11")` + "\n"}
	term := openTerminal(t, files, "fix", "-i")
	term.answer("y\n", "safe fixes")
	term.answer("n\n", "main.py:2:")
	term.answer("a\n", "main.py:3:")
	for term.awaitPrompt() {
		term.answer("n\n", "main.py:2:")
	}
	want := replaced(files, "main.py",
		"h.ServerPublicNetArgs(ipv4_enabled=True)", `{"ipv4_enabled": True}`, `"b", server_type="ccx11"`, `"b", server_type="ccx13"`)
	fixture.Compare(t, want, term.end(1))
}

func TestReviewWithDiffPrintsWhatWasTaken(t *testing.T) {
	term := openTerminal(t, reviewed, "fix", "-i", "--diff", "--select", "retired-server-type")
	term.answer("n\n")
	term.answer("y\n")
	term.answer("q\n")
	fixture.Compare(t, reviewed, term.end(1))
	if !strings.Contains(term.unread, "+++ b/main.py") || strings.Count(term.unread, "\n+h.Server") != 1 {
		t.Error(term.unread)
	}
}

func TestAnAbandonedReviewWritesNothing(t *testing.T) {
	for key, exit := range map[string]int{ctrlC: -1, ctrlD: 2} {
		term := openTerminal(t, reviewed, "fix", "-i", "--output", "report.txt")
		term.answer("y\n")
		term.answer("y\n")
		term.answer("i\n")
		term.answer(key)
		fixture.Compare(t, reviewed, term.end(exit))
	}
}

func TestReviewLeavesAFileThatWasEditedMeanwhile(t *testing.T) {
	term := openTerminal(t, reviewed, "fix", "-i", "--select", "retired-server-type")
	term.answer("a\n")
	edited := replaced(reviewed, "main.py", `"f"`, `"mine"`)
	fixture.Must(t, os.WriteFile(filepath.Join(term.dir, "main.py"), []byte(edited["main.py"]), 0o666))
	term.answer("y\n")
	fixture.Compare(t, edited, term.end(2))
}

func TestReviewSaysWhatIsUnprovenAndHidesSecrets(t *testing.T) {
	files := fixture.Files{
		"Pulumi.yaml":     "name: p\nruntime: python\n",
		"Pulumi.dev.json": "{\"config\": {\n\"p:a\": {\"secure\": \"c2VjcmV0\"},\n\"p:size\": \"ccx11\"\n}}\n",
		"__main__.py": "import pulumi, other, pulumi_hcloud as h\nsize = pulumi.Config().require('size')\n" +
			"h.Server('s', server_type=size)\nother.use(size)\n# \x1b[2J\nh.Server('t', server_type='ccx21')\n",
	}
	term := openTerminal(t, files, "fix", "-i")
	term.answer("i\n", "unsafe fix:", "Not proven:", "Live effect:", "(a line with a secret)")
	term.answer("y\n", "JSON has no comments")
	term.answer("n\n", "ccx23")
	fixture.Compare(t, replaced(files, "Pulumi.dev.json", "ccx11", "ccx13"), term.end(1))
	if strings.Contains(term.screen, "c2VjcmV0") || strings.Contains(term.screen, "\x1b[2J") {
		t.Errorf("%q", term.screen)
	}
}

func TestReviewAsksOnceAboutAValueThatProjectsShare(t *testing.T) {
	const program = "import * as h from '@pulumi/hcloud';\nimport { size } from '../sizes';\nnew h.Server('s', { serverType: size });\n"
	files := fixture.Files{
		"a/Pulumi.yaml": "name: a\n", "a/index.ts": program, "b/Pulumi.yaml": "name: b\n", "b/index.ts": program,
		"sizes.ts": "export const size = 'ccx11';\r\n",
	}
	for keys, want := range map[string]fixture.Files{
		"y\n": replaced(files, "sizes.ts", "ccx11", "ccx13"),
		"i\n": replaced(files, "sizes.ts", "export", "// pulumi-migrate: ignore[retired-server-type]\r\nexport"),
	} {
		term := openTerminal(t, files, "fix", "-i")
		term.answer(keys, "[1/1]")
		fixture.Compare(t, want, term.end(0))
	}
}

func TestAnUpgradeIsReviewedAndThenConfirmed(t *testing.T) {
	files := fixture.Files{
		"requirements.txt": "pulumi-aws>=6,<7\n",
		"main.py":          "import pulumi_aws as aws\naws.s3.BucketV2(\"b\")\n",
	}
	raised := replaced(files, "requirements.txt", ">=6,<7", ">=7,<8")
	ignored := replaced(raised, "main.py", "aws.s3", "# pulumi-migrate: ignore[deprecated-resource]\naws.s3")
	for _, c := range []struct {
		fix, write string
		exit       int
		want       fixture.Files
	}{
		{"y\n", "y\n", 0, replaced(raised, "main.py", "BucketV2", "Bucket")},
		{"i\n", "y\n", 0, ignored},
		{"y\n", "n\n", 2, files},
		{"y\n", ctrlC, -1, files},
	} {
		term := openTerminal(t, files, "upgrade", "aws@7", "--interactive")
		term.answer(c.fix, "+aws.s3.Bucket(")
		term.answer(c.write, "The upgrade changes 3 files")
		got := term.end(c.exit)
		if c.exit == 0 {
			got = got.WithoutRecords()
		}
		fixture.Compare(t, c.want, got)
	}
	stdout, _, _ := output(t, ignored, "check")
	if strings.Contains(stdout, "unused-suppression") {
		t.Error(stdout)
	}
}

func TestReviewNeedsATerminal(t *testing.T) {
	for _, args := range [][]string{{"fix", "--interactive"}, {"upgrade", "hcloud@1.30", "--interactive"}} {
		_, stderr, exit := output(t, reviewed, args...)
		if exit != 2 || !strings.Contains(stderr, "needs a terminal") {
			t.Errorf("%v: exit %d: %s", args, exit, stderr)
		}
		fixture.Compare(t, reviewed, fixture.Read(t, "."))
	}
}
