//go:build acceptance

package acceptance

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/acceptance/sdk"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func glob(t *testing.T, parts ...string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(parts...))
	if len(paths) == 0 {
		t.Fatalf("nothing matches %v", parts)
	}
	return paths
}

func TestFixedTypeScriptPassesStrictTsc(t *testing.T) {
	dir := sdk.Node(t)
	paths := slices.Concat(slices.Collect(maps.Values(layOut(t, dir, ".ts", fixedIn(t, ".ts"))))...)
	run(t, dir, append(strings.Fields("node --max-old-space-size=3000 node_modules/typescript/bin/tsc --strict --noEmit --skipLibCheck --target es2022 --module commonjs"), paths...)...)
}

// uncompiledGo are the cases that import a Go module which is not installed.
var uncompiledGo = []string{
	"aws-generated-go", // its generated file stays on aws 6
	"azure-go", "azuread-go", "cloudflare-inputs-go", "cloudflare-reads-go", "cloudflare-shapes-go",
}

var goError = regexp.MustCompile(`^cases/upgrade-([^/]+)/(.+\.go):(\d+):\d+: `)

// An upgrade may leave a line that does not compile, if it has a finding there.
func TestFixedGoCompiles(t *testing.T) {
	dir := goModule(t)
	cases := slices.DeleteFunc(fixedIn(t, ".go"), func(c fixture.Case) bool { return slices.Contains(uncompiledGo, c.Name) })
	layOut(t, dir, ".go", cases)
	out, err := attempt(dir, "go", "build", "-mod=mod", "-gcflags=example.com/fixed/...=-e", "./cases/...")
	if err == nil {
		return
	}
	if !strings.Contains(out, ".go:") {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	for line := range strings.Lines(out) {
		isDetail := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "\t") || strings.HasPrefix(line, "go: downloading")
		if !isDetail && !isAtFinding(cases, line) {
			t.Error(line)
		}
	}
}

// isAtFinding reports whether a compiler's error is on a line where an upgrade's case wants a finding.
func isAtFinding(cases []fixture.Case, message string) bool {
	place := goError.FindStringSubmatch(filepath.ToSlash(message))
	if place == nil {
		return false
	}
	name, path := place[1], place[2]
	number, _ := strconv.Atoi(place[3]) // the pattern takes only digits
	return slices.ContainsFunc(cases, func(c fixture.Case) bool {
		return c.Rule == "upgrade" && c.Name == name && strings.Contains(strings.Split(c.After[path], "\n")[number-1], `// want "`)
	})
}

// jvm returns a folder, and a class path of the real SDKs with the Java stubs before them.
func jvm(t *testing.T) (dir, classPath string) {
	need(t, "mvn", "javac", "java")
	dir = installed(t, "jvm", "pom.xml", "mvn --quiet --batch-mode dependency:copy-dependencies -DoutputDirectory=lib")
	run(t, dir, append([]string{"javac", "-d", "stubs"}, glob(t, fixture.Path("testdata", "sdk", "stubs", "java", "*", "*.java"))...)...)
	return dir, strings.Join(append([]string{filepath.Join(dir, "stubs")}, glob(t, dir, "lib", "*.jar")...), string(os.PathListSeparator))
}

func TestFixedJavaCompilesWithSDKsAndStubs(t *testing.T) {
	dir, classPath := jvm(t)
	for name, paths := range layOut(t, dir, ".java", fixedIn(t, ".java")) {
		t.Run(name, func(t *testing.T) {
			run(t, dir, append([]string{"javac", "-proc:none", "-cp", classPath, "-d", t.TempDir()}, paths...)...)
		})
	}
}

func TestFixedKotlinCompilesWithSDKsAndStubs(t *testing.T) {
	dir, classPath := jvm(t)
	paths := glob(t, fixture.Path("testdata", "sdk", "stubs", "kotlin", "*.kt"))
	// One compiler run takes them all, each in a package of its own.
	for _, c := range fixedIn(t, ".kt") {
		name := strings.ReplaceAll(c.Rule+c.Name, "-", "")
		paths = append(paths, filepath.Join(fixture.Files{"Main.kt": "package " + name + "\n" + c.After["Main.kt"]}.Write(t), "Main.kt"))
	}
	run(t, dir, append([]string{"java", "-cp", classPath, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect", "-nowarn", "-cp", classPath, "-d", t.TempDir()}, paths...)...)
}

func TestFixedCSharpCompilesWithStubs(t *testing.T) {
	need(t, "dotnet")
	_, sdks, _ := strings.Cut(run(t, ".", "dotnet", "--list-sdks"), "[")
	sdks, _, _ = strings.Cut(sdks, "]")
	compiler := []string{"dotnet", glob(t, sdks, "*", "Roslyn", "bincore", "csc.dll")[0], "-nologo", "-target:library", "-warn:0", fixture.Path("testdata", "sdk", "stubs", "Sdks.cs")}
	for _, library := range []string{"System.Private.CoreLib.dll", "System.Runtime.dll"} {
		compiler = append(compiler, "-reference:"+glob(t, sdks, "..", "shared", "Microsoft.NETCore.App", "*", library)[0])
	}
	t.Setenv("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
	dir := t.TempDir()
	for name, paths := range layOut(t, dir, ".cs", fixedIn(t, ".cs")) {
		t.Run(name, func(t *testing.T) { run(t, dir, slices.Concat(compiler, paths)...) })
	}
}
