// One process, so that the tests share one browser.
import "./play.test";
import "./games.test";
import "./links.test";
import "./input.test";
import "./rules.test";
import "./draft.test";
import "./explore.test";
import "./proofs.test";
import "./phone.test";
