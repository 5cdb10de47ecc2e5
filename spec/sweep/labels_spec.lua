local labels = require("gridwit.tools.sweep_file.labels")

describe("a label", function()
    it("is cleaned as in the files that must still resume", function()
        assert.equal("a b c \u{202E}한", labels.printable("a\27b\rc\u{FFFE}\u{202E}한"))
        assert.equal("so?.py ?", labels.printable("sol\176\161.py \225"))
        assert.same(
            { "한글한글한", "한글..." },
            { labels.printable("한글한글한", 5), labels.printable("한글한글한글", 5) }
        )
    end)
end)
