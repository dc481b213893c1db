// Between two students' turns, the device forgets the copies of answers that autosave.js made.

import { forgetStudent } from "../../facilitation/page.js";

forgetStudent("peacetable:answer:");
