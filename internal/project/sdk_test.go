package project_test

import (
	"path/filepath"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

func TestPins(t *testing.T) {
	t.Setenv("VIRTUAL_ENV", "")
	const pip, npm = "pulumi-hcloud>=1.1\n", `{"dependencies": {"@pulumi/hcloud": "^1.1.0"}}`
	const lock = "[[package]]\nname = \"pulumi-hcloud\"\nversion = \"1.21.0\"\n"
	for name, c := range map[string]struct {
		source string
		files  fixture.Files
	}{
		"requirements": {"a.py", fixture.Files{"requirements.txt": "# pulumi-hcloud==9\nPulumi_HCloud == 1.21.0 ; python_version > '3'\n"}},
		"included":     {"a.py", fixture.Files{"requirements.txt": "-r base.txt\n", "base.txt": "pulumi-hcloud==1.21.0\n"}},
		"pyproject":    {"a.py", fixture.Files{"pyproject.toml": "[project]\ndependencies = [\"pulumi-hcloud>=1.21,<2\"]\n"}},
		"poetry":       {"a.py", fixture.Files{"pyproject.toml": "[tool.poetry.dependencies]\npulumi-hcloud = {version = \"^1.21\"}\n"}},
		"uv.lock":      {"a.py", fixture.Files{"requirements.txt": pip, "uv.lock": "version = 1\n" + lock}},
		"poetry.lock":  {"a.py", fixture.Files{"requirements.txt": pip, "poetry.lock": lock}},
		"nearest":      {"b/c/a.py", fixture.Files{"requirements.txt": pip, "b/requirements.txt": "pulumi-hcloud==1.21.0\n"}},
		"virtualenv": {"a.py", fixture.Files{"requirements.txt": pip, "Pulumi.yaml": "runtime: {name: python, options: {virtualenv: env}}\n",
			"env/lib/python3.11/site-packages/pulumi_hcloud-1.21.0.dist-info/METADATA": "", "env/lib/python3.11/site-packages/pulumi_hcloud/_utilities.py": ""}},
		"package-lock": {"a.ts", fixture.Files{"package.json": npm, "package-lock.json": `{"packages": {"node_modules/@pulumi/hcloud": {` + "\n" + `"version": "1.21.0"}}}`}},
		"node_modules": {"a.ts", fixture.Files{"package.json": npm, "node_modules/@pulumi/hcloud/package.json": `{"version": "v1.21.0"}`}},
		"go.mod":       {"a.go", fixture.Files{"go.mod": "module m\nrequire (\n\tgithub.com/pulumi/pulumi-hcloud/sdk v1.21.0\n)\n"}},
		"pom": {"A.java", fixture.Files{"pom.xml": "<project><properties><v>1.21.0</v></properties><dependencies><dependency>" +
			"<groupId>com.pulumi</groupId>\n<artifactId>hcloud</artifactId><version>${v}</version></dependency></dependencies></project>"}},
		"gradle": {"A.kt", fixture.Files{"build.gradle": "implementation 'com.pulumi:hcloud:1.21.0'"}},
		"csproj": {"A.cs", fixture.Files{"a.csproj": `<PackageReference Include="Pulumi.HCloud" Version="1.21.0" />`}},
	} {
		t.Run(name, func(t *testing.T) {
			pin := new(project.Tree).SDK(filepath.Join(c.files.Write(t), c.source), "hcloud", 0).Pin
			if pin.Low.String() != "1.21.0" {
				t.Errorf("got %v", pin)
			}
		})
	}
}
