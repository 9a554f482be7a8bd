package layout

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// hook is a formatter's entry in .pre-commit-config.yaml. Its arguments win over the formatter's own settings.
type hook struct {
	ID   string
	Args []string
}

var formatterHooks = []string{"black", "black-jupyter", "ruff-format"}

// nearestHook returns the first formatter that pre-commit runs on the files of a folder, or nil.
func nearestHook(dir string) (*hook, error) {
	for _, ancestor := range project.Ancestors(dir) {
		path := filepath.Join(ancestor, ".pre-commit-config.yaml")
		file, err := project.ReadText(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var config struct{ Repos []struct{ Hooks []hook } }
		if err == nil {
			err = yaml.Unmarshal([]byte(file.Text), &config)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for _, repo := range config.Repos {
			for _, h := range repo.Hooks {
				if slices.Contains(formatterHooks, h.ID) {
					return &h, nil
				}
			}
		}
		break
	}
	return nil, nil
}

func (h *hook) runsBlack() bool { return h != nil && strings.HasPrefix(h.ID, "black") }

func (h *hook) override(f *formatter) *formatter {
	words := strings.Fields(strings.ReplaceAll(strings.Join(h.Args, " "), "=", " "))
	for i, word := range words {
		switch word {
		case "-S", "--skip-string-normalization":
			f.quote = ""
		case "-C", "--skip-magic-trailing-comma":
			f.skipsMagicComma = true
		}
		followsLength := i > 0 && (words[i-1] == "-l" || words[i-1] == "--line-length")
		width, err := strconv.Atoi(strings.TrimPrefix(word, "-l"))
		if err == nil && (followsLength || strings.HasPrefix(word, "-l")) {
			f.style.Width = width
		}
	}
	return f
}
