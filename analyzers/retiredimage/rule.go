// Package retiredimage finds Hetzner images that are gone or going.
package retiredimage

import (
	_ "embed"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

//go:embed page.md
var page string

// Rule is retired-image.
var Rule = &rule.Rule{Name: "retired-image", Page: page, Wants: wants, Check: check}

// imageInputs names the input that takes an image's name.
var imageInputs = map[string]string{"hcloud:Server": "image", "hcloud:getImage": "name"}

func wants(c *rule.Candidate) bool {
	if c.IsProgram && c.Mentions("hcloud", "HCloud") {
		return true
	}
	if c.Mentions("ubuntu-1", "ubuntu-20", "debian-1", "fedora-", "centos-", "opensuse-") {
		for image := range facts.Hetzner().Images {
			if c.Mentions(image) {
				return true
			}
		}
	}
	return false
}

func check(pass *rule.Pass) {
	for n := range pass.File.All(model.String) {
		judge(pass, n)
	}
	for _, site := range pass.Sites(pass.File) {
		if input := imageInputs[site.Type.ID()]; input != "" {
			for _, source := range pass.Values(site, input, flow.Context{}) {
				if source.IsA(model.String) {
					judge(pass, source.Node)
				}
			}
		}
	}
}

func judge(pass *rule.Pass, literal *model.Node) {
	schedule, retired := facts.Hetzner().Images[literal.Text]
	if !retired || !schedule.IsKnown(pass.Today) || pass.IsInTest(literal) || !pass.Once(literal) {
		return
	}
	finding := rule.Finding{
		Place: rule.At(literal), Severity: rule.Warning, Message: "image " + literal.Text + " is deprecated",
		Help: "Move to a current image when the server can be rebuilt, or add image to its ignoreChanges.",
	}
	if schedule.IsGone(pass.Today) {
		finding.Severity, finding.Message = rule.Error, "image "+literal.Text+" is unavailable since "+schedule.Day()
	} else if !schedule.Gone.IsZero() {
		finding.Message = "image " + literal.Text + " becomes unavailable on " + schedule.Day()
	}
	finding.Message += "; running servers are unaffected, and a new image replaces the server"
	isUsed := false
	for _, use := range pass.Uses(literal, nil, flow.Visitor{}) {
		if use.Kind == flow.Sent && use.Site.Type != nil && use.Path.Len() == 1 && !pass.OptionsMention(use.Site, "ignoreChanges", "image") {
			if property := pass.Slot(use).Property; property != nil && property.Name == imageInputs[use.Site.Type.ID()] {
				isUsed = true
				finding.UsedBy(use.Site)
			}
		}
	}
	if isUsed {
		pass.Report(finding)
	}
}
