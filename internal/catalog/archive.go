package catalog

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// A stored catalog is a zip file with a member for each page of a module, named PATH.module and then
// the page's first key. The zip's comment is its header:
//
//	pulumi-migrate catalog FORMAT NAME@VERSION ORIGIN SEAL
//
// The seal is the CRC-32 of every byte before it. A catalog of several releases lists them in a member of its own,
// and the comment of a module's first page is the span of those that have the module.
const (
	// format changes whenever an older binary would misread a catalog. One reader handles all formats, since each only adds to the last.
	format         = "2"
	firstFormat    = "1"
	releasesMember = "releases.txt"
	headerStart    = "pulumi-migrate catalog "
	sealLength     = 8
	moduleSuffix   = ".module"

	fromSDK    = "sdk"
	fromSchema = "schema"

	// maxCatalogSize bounds a catalog's size, packed or unpacked. The largest known catalog unpacks to a tenth of this limit.
	maxCatalogSize = 128 << 20
)

// ID names a release of a provider.
type ID struct {
	Name    string
	Version version.Version
}

func (id ID) String() string { return id.Name + "@" + id.Version.String() }

// FileName is the name under which the release's catalog is stored.
func (id ID) FileName() string { return id.String() + ".zip" }

var providerName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9][\w-]{0,99}$`) })

// IsProviderName reports whether text can be a provider's name, and so part of a file's name or of a command.
func IsProviderName(text string) bool { return providerName().MatchString(text) }

func parseArchiveName(file string) (id ID, ok bool) {
	name, number, _ := strings.Cut(strings.TrimSuffix(file, ".zip"), "@")
	id = ID{name, version.Of(number)}
	return id, name != "" && id.FileName() == file
}

// Archive is a catalog in the form that is stored. The same SDK always gives the same bytes.
type Archive struct {
	ID
	Content []byte
	// Rows is the text of the migration rules (RowsFile) that the provider's package ships, or "".
	Rows string
}

// Modules named for an Azure API version would make the catalog ten times as big.
var datedModule = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`/v\d{8}`) })

func isDated(module string) bool { return datedModule().MatchString(module) }

// member is a file within a stored catalog.
type member struct{ name, comment, text string }

// pack builds an archive of modules, without the provider's messages. It omits API-version modules, and the aliases that point into them.
func pack(id ID, origin string, modules map[string][]*Type) (*Archive, error) {
	var members []member
	for _, path := range slices.DeleteFunc(slices.Sorted(maps.Keys(modules)), isDated) {
		for _, t := range modules[path] {
			t.Aliases = slices.DeleteFunc(t.Aliases, func(alias string) bool { return isDated(between(alias, ":", ":")) })
		}
		members = append(members, pagesOf(path, lists.Map(modules[path], encoder{prose: false}.line))...)
	}
	return archiveOf(id, origin, members)
}

// OfModules makes the catalog of an SDK that is written by hand. It lists the modules, and none of their types.
func OfModules(id ID, paths []string) (*Archive, error) {
	modules := map[string][]*Type{"": nil}
	for _, path := range paths {
		modules[path] = nil
	}
	return pack(id, fromSchema, modules)
}

func archiveOf(id ID, origin string, members []member) (*Archive, error) {
	if !IsProviderName(id.Name) {
		return nil, fmt.Errorf("%q is not a provider's name", id.Name)
	}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	writer.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestCompression) })
	for _, m := range members {
		err := m.writeTo(writer)
		if err != nil {
			return nil, err
		}
	}
	header := fmt.Sprintf("%s%s %s %s %*s", headerStart, format, id, origin, sealLength, "")
	err := errors.Join(writer.SetComment(header), writer.Close())
	if err != nil {
		return nil, err
	}
	content := packed.Bytes()
	copy(content[len(content)-sealLength:], sealOf(content))

	// Never store an archive that could not be opened again.
	_, err = verify(content, id)
	if err != nil {
		return nil, err
	}
	return &Archive{ID: id, Content: content}, nil
}

func (m member) writeTo(archive *zip.Writer) error {
	file, err := archive.CreateHeader(&zip.FileHeader{Name: m.name, Comment: m.comment, Method: zip.Deflate})
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, m.text)
	return err
}

func sealOf(content []byte) string {
	return fmt.Sprintf("%0*x", sealLength, crc32.ChecksumIEEE(content[:len(content)-sealLength]))
}

// verify opens a stored catalog, after checking its format, checksum, release and unpacked size.
func verify(content []byte, id ID) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errors.New("the file is truncated, or is not a catalog")
	}
	header, isOurs := strings.CutPrefix(archive.Comment, headerStart)
	words := strings.Fields(header)
	switch {
	case !isOurs || len(words) == 0:
		return nil, errors.New("the file is not a catalog")
	case words[0] != format && words[0] != firstFormat:
		return nil, fmt.Errorf("the file is in format %s, and this version of pulumi-migrate reads formats %s and %s", words[0], firstFormat, format)
	case len(words) != 4 || words[3] != sealOf(content):
		return nil, errors.New("the file is damaged: its checksum does not match")
	case words[1] != id.String():
		return nil, fmt.Errorf("the file describes %s", words[1])
	}
	budget := uint64(maxCatalogSize)
	for _, member := range archive.File {
		if member.UncompressedSize64 > budget {
			return nil, fmt.Errorf("the file unpacks to more than %d MB", maxCatalogSize>>20)
		}
		budget -= member.UncompressedSize64
	}
	return archive, nil
}

// storedCatalog is an open catalog archive. It unpacks each page on first use, and calls fail if a page is damaged.
type storedCatalog struct {
	name          string
	guessesPython bool
	modules       map[string][]*zip.File
	paths         []string // of the modules, in order
	// pages are shared by all the releases.
	pages memo.Map[string, []page]
	// lineage is nil if the archive describes only one release.
	lineage *lineage
	fail    func(error)
}

// providerOf returns the newest release that an archive describes.
func providerOf(archive *zip.Reader, id ID, fail func(error)) *Provider {
	s := &storedCatalog{name: id.Name, guessesPython: slices.Contains(strings.Fields(archive.Comment), fromSchema), fail: fail}
	s.modules = lists.GroupBy(archive.File, func(file *zip.File) string {
		path, _, _ := strings.Cut(file.Name, moduleSuffix)
		return path
	})
	list := s.modules[releasesMember]
	delete(s.modules, releasesMember)
	s.paths = slices.Sorted(maps.Keys(s.modules))
	if list == nil {
		return s.open(viewKey{viewOf(newest), id.Version})
	}
	s.lineage = &lineage{open: s.open, releases: sync.OnceValue(func() []version.Version {
		return lists.Map(strings.Split(s.read(list[0]), "\n"), version.Of)
	})}
	s.lineage.newest = s.open(viewKey{viewOf(newest), id.Version})
	return s.lineage.newest
}

func (s *storedCatalog) open(key viewKey) *Provider {
	paths := lists.Filter(s.paths, func(path string) bool { return parseSpan(s.modules[path][0].Comment).meets(key.also) })
	p := newPagedProvider(s.name, key.version, paths, s.pagesOf)
	p.GuessesPython = s.guessesPython
	p.lineage = s.lineage
	if s.lineage != nil {
		p.view = &key.view
	}
	return p
}

func (s *storedCatalog) pagesOf(module string) []page {
	return s.pages.Get(module, func() []page {
		return lists.Map(s.modules[module], func(file *zip.File) page {
			_, first, _ := strings.Cut(file.Name, moduleSuffix)
			return newPage(first, func() string { return s.read(file) })
		})
	})
}

func (s *storedCatalog) read(file *zip.File) string {
	text, err := inflate(file)
	if err != nil {
		s.fail(fmt.Errorf("the file is damaged: %w", err))
	}
	return text
}

// inflate returns the text of a zip member. archive/zip guarantees that the text is no longer than the member's declared size.
func inflate(member *zip.File) (string, error) {
	reader, err := member.Open()
	if err != nil {
		return "", err
	}
	defer func() { _ = reader.Close() }()
	// The spare capacity lets ReadFrom reach EOF, where the checksum is verified, without growing the buffer.
	text := bytes.NewBuffer(make([]byte, 0, member.UncompressedSize64+bytes.MinRead))
	_, err = text.ReadFrom(reader)
	if err != nil {
		return "", err
	}
	return source.Text(text.Bytes()), nil
}
