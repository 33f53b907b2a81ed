package resources_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/resources"
)

// promised is every picture that a screen may ask for, by group.
var promised = map[string]string{
	"animals": `jaguar zebra crocodile mammoth dartfrog yak bear
		iguana rabbit jellyfish pangolin egret armadillo jackrabbit`,
	"app":     "icon",
	"dice":    "arrow dynamite one two beer gatling double-one double-two double-gatling bullet double-beer broken-arrow",
	"dragons": "fire plant water fire-left plant-left water-left back flame leaf drop rival master",
	"hunt":    "bush mark-prey mark-predator wrong hunter clock",
	"portraits": `bart-cassidy black-jack calamity-janet el-gringo jesse-jones jourdonnais
		kit-carlson lucky-duke paul-regret pedro-ramirez rose-doolan sid-ketchum
		slab-the-killer suzy-lafayette vulture-sam willy-the-kid plain
		jose-delgado tequila-joe apache-kid bill-noface elena-fuente vera-custer doc-holyday molly-stark`,
	"regulars": "dusty hattie gideon pearl amos nell mabel colt winslow lupe",
	"roles":    "sheriff deputy outlaw renegade secret",
	"scenes":   "saloon forest arena",
	"tokens":   "bullet bullet-spent arrow crosshair lock reroll check skull turn burst heart star pin trophy chief-arrow ghost loudmouth coward calendar flame puzzle",
}

func TestEveryPromisedPictureIsThere(t *testing.T) {
	for group, names := range promised {
		for name := range strings.FieldsSeq(names) {
			assert.Contains(t, resources.Pictures(), resources.Picture(group+"/"+name))
		}
	}
}

func TestAMissingNameGivesNothing(t *testing.T) {
	for _, name := range []string{"", "dice", "dice/seven", "dice/arrow.svg", "../icon"} {
		assert.Nil(t, resources.Art(resources.Picture(name)), name)
		assert.Empty(t, resources.Help(name), name)
	}
}

func TestHelpIsMarkdown(t *testing.T) {
	assert.Regexp(t, `^# Credits`, resources.Help("credits"))
}

func TestIconIsASquarePNG(t *testing.T) {
	config, err := png.DecodeConfig(bytes.NewReader(resources.Icon()))
	require.NoError(t, err)
	assert.Equal(t, config.Width, config.Height)
	assert.GreaterOrEqual(t, config.Width, 256)
}
