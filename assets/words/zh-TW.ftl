### Every text that a player sees or prints, in Traditional Chinese (Taiwan). Model-translated: it awaits a native reader.
### Punctuation is full-width. A space sets off digits and Latin words, but not a $name.
### The box is 主機, a spell 魔法, mana 魔力, health 生命, an element 屬性, a round or turn 回合.

## Languages

# What this language calls itself.
language-name = 繁體中文
language-choice = 語言
    .note = 再選一次，就換下一種語言。
language-ask = 請選擇語言
decimal-mark = { "." }
language-file-mistakes = { $path } 有錯誤，所以部分文字會顯示英文。第一個錯誤：{ $mistake }
language-file-unused = 沒有使用 { $path }：{ $cause }

## Spells

spell-bolt = 魔彈
spell-ward = 守護
spell-mend = 治療
spell-meteor = 隕石
spell-bastion = 堡壘
spell-renewal = 復甦
spell-mirror = 魔鏡
spell-haven = 庇護
spell-charge = 衝鋒
spell-leech = 吸血
spell-plate = 鐵甲
spell-gambit = 捨身

element-fire = 火
element-water = 水
element-earth = 土
element-air = 風

effect-hit = 攻擊 { $amount }
effect-strong-hit = 重擊 { $amount }
effect-shield = 護盾
effect-reflect = 反彈攻擊
effect-strong-shield = 強力護盾
effect-heal = 回復 { $amount }
effect-steal = 吸取 { $amount }
effect-armour = 護甲 { $amount }
effect-lose = 自損 { $amount }
list-separator = 、

## On many screens. $controller is cards, keyboard or gamepad: whichever was used last.

back = 返回
no-camera = 沒有攝影機
blank-card = 空白卡
menu-hint =
    { $controller ->
       *[cards] 出示卡片，或按一下按鈕
        [keyboard] 用方向鍵和 Enter，或出示卡片
        [gamepad] 用十字鍵和 A，或出示卡片
    }
leave-key =
    { $controller ->
       *[keyboard] Esc
        [gamepad] B
    }
guest = 訪客
player = 玩家 { $number }
power-countdown = { $seconds } 秒後關機
    .advice = 放開按鈕就能繼續玩
power-failed = 無法關機：{ $file }：{ $cause }
power-off = 再見！
    .advice = 等綠燈熄了，再拔掉電源

pace-normal = 一般
    .value = 一般
    .note = 一般：正常倒數。再選一次，時間會更多。
pace-relaxed = 悠閒
    .value = 悠閒
    .note = 悠閒：倒數比較久，紀錄另外計算。
pace-untimed = 不限時
    .value = 不限時
    .note = 不限時：完全不倒數，紀錄另外計算。

## The title, and its pages

title-duel = 決鬥
title-quest = 冒險
title-quest-for-two = 雙人冒險
title-versus = 對戰
title-campaign = 戰役
title-cards = 卡片
title-scores = 排行榜
title-setup = 設定
title-trials = 試煉
title-player = 我
title-continue = 繼續
title-knock-out = 淘汰賽
title-power-off = 關機
title-wake = 出示卡片，或按一下按鈕
title-demonstration = 示範中：出示卡片就能玩
who-heading = 誰在玩？
who-hint = 出示你的卡片，或選你的臉。
switch-offer = 輪到誰？
    .yes = 換人
    .no = 繼續玩
guest-offer = 訪客的存檔是你的嗎？
    .yes = 是我的
    .no = 不是
erase-needs-card = 請出示這位玩家的卡片，或鑰匙。
time-warning = 快要休息了
goodnight = 晚安
    .detail = 遊戲已經存好了。等長條填滿，或出示鑰匙，就能再玩。

help-heading = 每回合得到 { $mana } 點魔力。只有強力護盾擋得住重擊。
help-hint =
    { $controller ->
       *[cards] 出示卡片就能找到它。按一下按鈕返回。
        [keyboard] 出示卡片就能找到它。按 Enter 返回。
        [gamepad] 出示卡片就能找到它。按 A 返回。
    }

scores-heading =
    { $pace ->
       *[normal] 排行榜（一般）
        [relaxed] 排行榜（悠閒）
        [untimed] 排行榜（不限時）
    }
scores-own = 只看我的
scores-shared = 所有人

## A player's page

player-how-to-join = 在玩家卡上畫你的臉再出示，就有自己的存檔。
player-show-card = 在卡片上畫好，再放到鏡頭下別動。
player-difficulty = 敵人
    .gentle = 簡單
    .normal = 普通
    .hard = 困難
    .note = 新的冒險或戰役有多難。
player-handicap = 讓分
    .note = 對戰時多一些生命，小小孩也能挑戰大孩子。
player-speech = 語音
    .on = 開
    .off = 關
    .note = 把選單、教學和故事唸出來。
player-redraw = 換頭像
    .note = 重新拍下你的卡片。存檔都會保留。
player-leave-note = 改用訪客來玩。出示你的卡片就能回來。

## Set-up

setup-advice = 用{ spell-gambit }卡來檢查畫面
setup-far-side = 對面
setup-near-side = 你
setup-test = 測試
    .note = 按一下按鈕，測試按鈕和蜂鳴器。
setup-upright = 這邊朝上
    .value = { $degrees } 度
    .note = 把這張卡朝著你擺正，畫面就會跟著轉正。
setup-sound = 聲音
    .on = 開
    .off = 關
    .note = 開啟或關閉所有聲音：蜂鳴器、音樂、音效和語音。
setup-volume = 音量
    .note = 電視或喇叭播放音樂、音效和語音的音量。
volume-music = 音樂
volume-effects = 音效
volume-voice = 語音
volume-quieter = 小聲一點
volume-louder = 大聲一點
volume-muted = 聲音已關閉。請回上一頁開啟。
setup-pace = 速度
setup-built-in = 原本的遊戲
    .note = 移除更新，換回記憶卡原本附的遊戲。
setup-more = 更多
    .note = 時間限制、遊戲速度和主機效能。
check = 檢查主機
    .note = 檢查螢幕邊緣、按鈕、聲音和攝影機。
check-edges = 看得到四顆星星嗎？
    .smaller = 縮小
    .larger = 放大
check-button = 按一下按鈕
    .missing = 沒反應嗎？它的線要接在第 9 和第 11 腳。
check-sound = 聽得到聲音嗎？
    .missing = 蜂鳴器要接在第 32 和第 34 腳。音樂需要電視或喇叭。
check-card = 出示一張卡片
    .upright = 把卡片正對著自己，放在桌上。
    .held = 把卡片擺正，舉到鏡頭前。
    .missing = 還沒有攝影機。接上去就會自動啟動。
check-yes = 是
check-no = 不是
check-next = 下一步
setup-sitting = 時間限制
    .none = 不限
    .value = { $minutes } 分鐘
    .note = 時間到了，主機會休息半小時，或直到出示鑰匙。
    .needs-key = 請先在設定裡出示家長鑰匙。
built-in = 要換回原本的遊戲嗎？
    .text = 記憶卡原本附的是 { $version } 版。更新會被移除，遊戲會重新啟動，紀錄和存檔都會保留。
    .cannot-read-saves = 記憶卡原本附的是 { $version } 版，它讀不了你的存檔。存檔會留在主機上，但再次更新之前都無法存檔。
    .note = 想再更新，請把更新檔放進隨身碟。
    .no = 不要
    .yes = 好，換回去
    .restarting = 遊戲即將重新啟動。
setup-done = 完成
    .note = 回到選單。你的選擇都會保留。
setup-family = 玩家
    .note = 移除玩家、找回刪掉的東西，或轉交訪客的存檔。
setup-locked = 請出示家長鑰匙
    .detail = 卡片不見了？在 spellbox.toml 的 [game] 底下寫 key_lost = true。
setup-key-taken = 從現在起，進入設定需要家長鑰匙。
family-note = 不想讓孩子進來，就在設定的第一頁出示家長鑰匙。
family-remove = 移除
    .note = 從主機移除一位玩家。之後可以連同存檔一起找回。
family-bring-back = 找回
    .note = 找回移除的玩家或刪掉的存檔。如果有較新的，兩者會互換。
family-hand-over = 轉交
    .note = 把訪客的存檔、紀錄併給一位玩家，原有的不會不見。
family-unlock = 不用鑰匙
    .note = 設定不再需要鑰匙，直到下次在這裡出示它。
family-forget = 永久刪除
    .note = 從主機清除一位玩家的頭像和存檔，之後無法找回。
    .question = 要永久刪除這位玩家嗎？
    .warning = 頭像和存檔都會清除。之前做好的備份裡仍然會有。
    .no = 保留
    .yes = 刪除
family-removed = 已移除
family-unclaimed = 待認領
    .note = 主機不知道這些存檔是誰的。請選一份交給玩家。
    .one = 第 { $number } 份
family-hand-out = 這些存檔要給誰？
    .note = 這位玩家現有的存檔會變成待認領。
family-act = 第{ $number }幕
family-chapter = 第{ $number }章
family-turn = { $number }回合
family-nobody = 沒有可以選的項目。
setup-light = 光線
setup-light-glare = 反光：移一下燈
setup-light-dark = 太暗：加一盞燈
setup-light-dim = 偏暗：開燈更好
setup-light-bright = 太亮：遮一下光
setup-light-good = 良好
setup-focus = 對焦
setup-focus-unknown = 請出示卡片
setup-focus-blurred = 模糊：重新對焦
setup-focus-soft = 有點糊：拉遠一點
setup-focus-sharp = 清楚
setup-height = 高度
setup-height-unknown = 在桌上放一張卡
setup-height-low = 太低：調高一點
setup-height-high = 太高：調低一點
setup-height-good = 良好
setup-card = 卡片
setup-card-blank = 空白
setup-card-none = 沒看到卡片
setup-button = 按鈕
setup-button-down = 按著
setup-button-untried = 按一下試試看
setup-button-works = 正常，按了 { $taps } 下
setup-buzzer = 蜂鳴器
setup-buzzer-mute = 靜音：聲音已關閉
setup-buzzer-playing = 播放中
setup-buzzer-tried = 沒聲音？檢查接線
setup-buzzer-untried = 選「測試」聽聽看
setup-camera = 攝影機
setup-camera-speed = 每秒 { $fps } 張，辨識 { $ms } 毫秒
setup-screen = 螢幕
setup-screen-speed = 每秒 { $fps } 張
setup-measuring = 測量中

## Every fight

fight-too-slow = 太慢了！
    .detail = 要在時間到之前出示卡片。
fight-no-mana = 魔力不夠！
fight-no-health = 生命不夠！
fight-clock-waits = 倒數暫停，等待攝影機
fight-blocked = 擋住了！
fight-reflected = 反彈！
fight-broken = 破盾！
fight-soaked = 護甲 -{ $amount }
fight-restart-hint =
    { $controller ->
       *[cards] 按一下按鈕再玩一次，長按回到選單。
        [keyboard] Enter：再玩一次      Backspace：選單
        [gamepad] A：再玩一次      B：選單
    }

## Duel

duel-ready = 準備！
duel-prompt = 請出卡！
duel-shapes = 形狀就是魔法
    .detail =
        三角形攻擊，長方形防禦，
        圓形回復。
duel-goal = 打倒越多越好
    .detail =
        每打倒一個敵人，
        時間就變短一點。
duel-new-best = 新紀錄！
duel-game-over = 遊戲結束
duel-beaten = 你打倒了 { $foes } 個敵人

## Versus

versus-ready = 第 { $bout } 局：準備！
versus-final-bout = 決勝局！
versus-waiting = 各放一張卡
versus-restart = 重新比賽
versus-tally = 累計勝場：{ $left } : { $right }
knock-out-join = 請 3 到 16 位玩家出示卡片。
knock-out-final = 決賽
knock-out-champion = 冠軍！
knock-out-new = 再辦一次
knock-out-end = 取消
    .question = 要取消淘汰賽嗎？
    .yes = 好，取消
knock-out-go-on =
    { $controller ->
       *[cards] 按一下按鈕繼續。
        [keyboard] Enter：繼續
        [gamepad] A：繼續
    }
versus-round = 第 { $round } 回合
versus-sudden-death = 驟死賽！
versus-drain = 驟死賽：雙方各扣 { $health }
versus-left-half = 左半邊
versus-right-half = 右半邊
versus-pick = 把卡片蓋著放，或用空白卡遮住。
versus-another-card = 請換一張卡。
versus-locked = 決定了
versus-hidden = 準備好了
versus-turn-over = 翻開卡片！
versus-wins-bout = { $name }拿下這一局！
versus-both-fall = 同時倒下：再來！
versus-wins-match = { $name }贏得比賽！
versus-score = { $left } { $left_wins } : { $right_wins } { $right }

## The list of campaigns

picker-heading = 要玩哪個戰役？
picker-reading = 讀取中，請稍等。
picker-own = 自製戰役

## Trials

trials-number = 試煉 { $number }
trials-barred = 這一關不能用
trials-play = 開始
trials-previous = 上一關
trials-next = 下一關
trials-locked = 請先通過前一關。
trials-album = 圖鑑
    .heading = 圖鑑：{ $count } / { $total }

## Workshop

title-workshop = 工作坊
workshop-draw = 在怪獸卡上畫一隻怪獸，再放到鏡頭下。
workshop-blank = 這張卡看起來是空的。畫用力一點，再放一次。
workshop-lifted = 你的怪獸來了！按按鈕把牠留下。
workshop-moves = 出示最多六張卡當作牠的招式，再按按鈕。
workshop-nature = 轉動一張卡來選牠的元素，再按按鈕。
workshop-strength = 你的怪獸有多強？
workshop-place = 你的怪獸住在哪裡？
workshop-cards = 出示最多四張卡給英雄用，再按按鈕。
workshop-prove = 打敗你的怪獸，大家就能來挑戰。
workshop-challenge = 用最少的卡打敗這隻怪獸。
workshop-unbeatable = 沒有人打得贏牠。讓牠弱一點，或換英雄的卡。
workshop-tangled = 太難算了。讓牠弱一點。
workshop-removing = 要永遠丟掉這隻怪獸嗎？
workshop-ladder = 選一隻怪獸，或放上新的畫。
workshop-monster = 怪獸
workshop-number = 怪獸 { $number }
workshop-new = 新怪獸
workshop-keep = 留下
workshop-fight = 戰鬥
workshop-redraw = 重畫
workshop-remove = 丟掉
workshop-solving = 計算中……
workshop-health = 生命：{ $health }
workshop-change-moves = 牠的招式
workshop-change-nature = 牠的元素
workshop-change-strength = 牠的強度
workshop-change-place = 牠的家
workshop-change-cards = 英雄的卡
workshop-place-arena = 競技場
workshop-place-forest = 森林
workshop-place-camp = 營地
workshop-place-caves = 洞窟
workshop-place-forge = 鐵匠鋪
workshop-place-title = 夜晚的湖
workshop-place-citadel = 城堡
workshop-place-dawn = 黎明的湖
workshop-full = 放不下更多怪獸了。請先丟掉一隻。
workshop-needs-key = 這需要家長鑰匙。
workshop-take-packs = 匯入怪獸包
workshop-taken = 新怪獸：{ $count } 隻。
workshop-no-packs = 名為 trials 的資料夾裡沒有怪獸包。
workshop-no-monsters = 工作坊裡還沒有被打敗過的怪獸。
workshop-written = 怪獸：{ $count } 隻，存在 { $name }。可以拔出隨身碟了。
workshop-stick = 怪獸
    .text = 和別台交換工作坊的怪獸，或把牠們印出來。
    .pack = 寫出怪獸包
    .cards = 寫出收藏卡
card-my-monster = 我的怪獸

## Quest: a fight

quest-meet-common = { $name }擋住了去路！
quest-meet-elite = 強敵{ $name }！
quest-meet-boss = { $name }醒來了！
quest-rage = { $name }發怒了！
quest-revived = 你又站起來了！
quest-victory = 勝利！
quest-fall = 你倒下了……
quest-ready = 準備！
quest-show-card = 請出卡
quest-needs-healing = 夥伴，快救我！
quest-your-move = 輪到你了
    .detail = 轉動卡片選屬性，拿穩不動就能施法。
quest-find = 找出「{ $spell }」
    .detail = 圖案就在圓環裡。慢慢來，不用急。
quest-card-used = 這張卡用過了
    .detail = 先把它拿開，再出卡。
quest-clock-waits = 倒數暫停，等它恢復。
quest-resting = 還要休息 { $rounds } 回合
quest-intent = 敵人的下一招
quest-foe-rests = 正在喘氣
    .detail = 這回合不會出招。
quest-cast = { $element }之{ $spell }
quest-halved-by = 用{ $element }屬性可減半
quest-against-foe = 對{ $element }屬性 x{ $factor }
quest-against-you = 對你的{ $element }屬性 x{ $factor }
quest-fears = { $nature }怕{ $weakness }
quest-tag-elite = 強敵
quest-tag-fury = 怒氣 +{ $percent }%
quest-tag-burning = 燃燒 { $rounds }
forecast-you = 你
forecast-foe = 敵人
forecast-you-fall = 會倒下！
forecast-it-falls = 能打倒！
forecast-revived = 復活
forecast-blocked = 擋住
forecast-reflected = 反彈
forecast-broken = 破盾
forecast-shielded = 有護盾

## Quest: before a run

quest-ask-hero = 選擇你的英雄
    .left = 左邊是誰？
    .right = 右邊是誰？
quest-hero-taken = 這位英雄已經有人選了。
hero-rules-quillon = 每張卡的效果都和上面寫的一樣。
hero-rules-sorrel = 攻擊比較強，但回復比較少。
hero-rules-juniper = 魔法比較弱，但有護甲，休息也短。
quest-ask-rank = 選擇你的段位
quest-rank =
    { $rank ->
        [0] 無段位
       *[other] { $rank } 段
    }
    .locked = 先通過前一個段位才能解鎖。
    .unlocked = { $rank } 段解鎖了！
rank-rule-0 = 你熟悉的那場冒險。
rank-rule-1 = 敵人的攻擊更強。
rank-rule-2 = 敵人的生命也更多。
rank-rule-3 = 敵人的怒氣也升得更快。
rank-rule-4 = 你的生命也更少。
rank-rule-5 = 你的卡片也要休息更久。
quest-hold-hint =
    { $controller ->
        [cards] 拿穩卡片等圓環填滿，或按一下按鈕
       *[other] { menu-hint }
    }

## Quest: between fights

quest-health = { $health } / { $most }
quest-act = 第 { $act } 幕：{ $name }
quest-way-elite = 強敵：更難打，但是獎勵也更好。
quest-way-boss = 魔王。受傷會變招。
quest-way-foe-of-fire = 火屬性，怕水。
quest-way-foe-of-water = 水屬性，怕土。
quest-way-foe-of-earth = 土屬性，怕風。
quest-way-foe-of-air = 風屬性，怕火。
quest-reward = 戰利品
    .question = 選一個獎勵
quest-chest = 寶藏
    .question = 選一件寶物
    .way = 不用戰鬥，就能得到新裝備。
quest-camp = 營地
    .question = 今晚要做什麼？
    .way = 睡覺、鍛鍊或研究。
quest-forge = 打鐵鋪
    .question = 選一件來強化
    .way = 強化一件裝備。
quest-item-now = 目前：{ $effect }
quest-item-replaces = 換掉{ $name }：{ $effect }
quest-study = 研究「{ $spell }」
    .effect = 休息從 { $now } 回合縮短成 { $then } 回合。
    .aside = { $spell }：{ $effect }。
quest-vigour = 鍛鍊身體
    .effect = 生命上限增加 { $health }。
quest-sleep = 睡覺
    .effect = 醒來時生命全滿。
slot-wand =
    .empty = 沒有魔杖
    .filled = 你還沒有魔杖，正好用上。
slot-robe =
    .empty = 沒有法袍
    .filled = 你還沒有法袍，正好用上。
slot-charm =
    .empty = 沒有護身符
    .filled = 你還沒有護身符，正好用上。

## Quest: the pause page and the last page

quest-welcome = 歡迎回來
quest-paused = 暫停
quest-away = 你還在嗎？
quest-progress = 第 { $act } 幕：{ $name }      分數 { $score }
quest-slot-empty = 打贏戰鬥就有機會得到。
quest-studied =
    { $count ->
        [0] 已研究：還沒有
       *[other] 已研究：{ $spells }
    }
quest-elements = 剋制敵人的屬性，打得更痛。剋制招式的屬性，受傷更少。
quest-continue = 繼續
quest-leave = 選單
quest-restart = 重新開始
quest-give-up = 要放棄這次冒險嗎？
    .no = 繼續玩
    .yes = 重新開始
quest-won = 黎明回來了！
quest-lost = 戰敗
quest-summary = 分數 { $score }，打倒 { $foes } 個敵人
quest-retry = 再戰一次
    .terms = 生命全滿、帶著裝備再戰一次，但分數歸零。
quest-new = 新的冒險
quest-epilogue =
    小偷的寶庫裂開了，太陽咕嚕咕嚕滾了出來。
    它照亮洞窟，照亮森林，又照亮家鄉的每一扇窗。
    { $name }收好十二張舊舊的卡片，回家吃早餐去了。
    .two =
        小偷的寶庫裂開了，太陽咕嚕咕嚕滾了出來。
        它照亮洞窟，照亮森林，又照亮家鄉的每一扇窗。
        { $name }和{ $partner }你追我跑，回家吃早餐去了。

## Who stands on the stage. A foe has a tip for each of its phases in Quest.

figure-hero = 奎倫
figure-rival = 索蕾
figure-sorrel = { figure-rival }
figure-juniper = 朱妮
figure-slime = 露珠糰子
    .tip-1 = 先看牠的下一招，再想辦法應付。
figure-toadstool = 臭臉菇
    .tip-1 = 牠會吸你的生命。擋住吸血，存魔力來一記大的。
figure-wolf = 黃昏狼
    .tip-1 = 牠咬四口才會喘氣。護盾要省著用。
figure-goblin = 偷鍋小鬼
    .tip-1 = 牠的魔鏡會反彈攻擊。只有重擊打得破。
figure-treant = 皺眉老橡樹
    .tip-1 = 他吸一口氣就丟隕石。留 50 點魔力給堡壘。
    .tip-2 = 他著火了！轉成水屬性，撐過去。
figure-crab = 寶箱蟹
    .tip-1 = 牠的殼打不破。先用便宜的攻擊把殼敲掉。
figure-wisp = 小光靈
    .tip-1 = 牠用什麼屬性，就變成什麼屬性。跟著轉卡片吧。
figure-skeleton = 喀啦船長
    .tip-1 = 他最怕風，但風會助長他的火。要猛攻還是求穩？
figure-serpent = 暗流女王
    .tip-1 = 她會吸你的生命。擋住吸血，讓她餓肚子。
    .tip-2 = 她乘著風暴來了！兩道大浪會破盾，護甲才擋得住。
figure-imp = 焦焦小惡魔
    .tip-1 = 牠先防禦一次，再連耍三招。每一招都要看清楚。
figure-harpy = 狂風鳥妖
    .tip-1 = 每三回合她就凶猛許多。速戰速決！
figure-knight = 餘火騎士
    .tip-1 = 他躲在護盾後面出手。打破它，或把攻擊彈回去。
figure-dragon = 紅龍派拉克斯
    .tip-1 = 爪子、尾巴、深呼吸，然後就是噴火。
    .tip-2 = 牠飛上天，打不到了。先治療，等待時機。
    .tip-3 = 牠燃起了所有屬性。快打倒牠！
figure-hedgehog = 刺刺球
    .tip-1 = 牠會縮在護甲和魔鏡後面。看清楚再打。
figure-frog = 荷葉蛙大人
    .tip-1 = 牠一吞口水，隕石就要來了。留 50 點魔力給堡壘。
figure-bee = 火把蜂
    .tip-1 = 牠的大毒針也會傷到自己。先撐住，再反擊。
figure-owl = 咕咕博士
    .tip-1 = 牠每隔一回合就防禦。趁翅膀張開時攻擊。
    .tip-2 = 牠召來大雨！現在牠怕土，而火能壓住牠的風。
figure-bat = 尖牙蝙蝠
    .tip-1 = 吸兩口，喘口氣，再來一聲會破盾的尖叫。
figure-jellyfish = 電電水母
    .tip-1 = 牠最怕土，但土會助長牠的電。小心魔鏡。
figure-mole = 鼴鼠工頭
    .tip-1 = 牠打完就鑽進土裡。等牠休息時再出絕招。
figure-octopus = 八爪上將
    .tip-1 = 一爪接一爪，從不休息。能攻又能守的卡最划算。
    .tip-2 = 牠每出一招就變色。跟著轉卡片吧。
figure-salamander = 滋滋大廚
    .tip-1 = 牠會停下來做菜，再大吃一頓。趁做菜時猛攻。
figure-cauldron = 咕嘟鍋
    .tip-1 = 每回合煮一鍋新湯。小火一滾，接著就會噴出來。
figure-gargoyle = 鬼臉石像
    .tip-1 = 牠會先變成石頭。用便宜的攻擊把護盾敲掉。
figure-moth = 巨蛾薇絲佩拉
    .tip-1 = 她的翅膀是魔鏡。翅膀一收，隕石就要來了。
    .tip-2 = 她結繭了。趁她躲在裡面時治療。
    .tip-3 = 偷來的太陽把她點燃了。轉成水屬性！

## Quest's acts, lessons and equipment, by their ids in cards/

act-forest = 細語森林
    .story = 黎明被偷走了。帶上你的十二張卡片，把它找回來吧。
act-caves = 水底洞窟
    .story = 最老的樹根底下，有一道樓梯繞向漆黑的水面。
act-citadel = 烈焰要塞
    .story = 最後一扇門暖暖的。門後，黎明正在小偷的寶庫裡發光。

lesson-hit = 三角形是攻擊。把「魔彈」放在鏡頭下，等圓環填滿。
lesson-shield = 看右下角，牠下一招要攻擊！長方形是護盾。
lesson-element = 風剋土。轉動「魔彈」，讓風的那一邊朝上。
lesson-heal = 圓形是回復。趁敵人休息時治療吧。
lesson-second-shape = 小形狀會多一種力量：「衝鋒」能攻又能守。
lesson-rest = 有兩個形狀的卡，用完要休息。重擊能打破護盾。
lesson-mirror = 「魔鏡」會把攻擊彈回去。
lesson-bastion = 重擊要來了！只有「堡壘」擋得住，要 50 點魔力。
lesson-finish = 最後一擊：把「隕石」轉成風屬性！
lesson-for-two-1 = 兩個人各拿一張卡，在自己那半邊桌面放穩。
lesson-for-two-2 = 紅色箭頭指著誰，誰就會被打。你的護盾也能保護夥伴。
lesson-for-two-3 = 回復會給生命比較少的人，也能救起倒下的夥伴。

equipment-twig = 榛樹枝
    .effect = 魔彈和治療 +{ $amount }；守護多給 { $amount } 點護甲。
equipment-ember = 火苗魔杖
    .effect = 火屬性攻擊會燃燒 3 回合，每回合 { $amount } 點。
equipment-tide = 潮汐魔杖
    .effect = 水屬性的卡會退回 { $amount } 點魔力。
equipment-thorn = 尖刺魔杖
    .effect = 土屬性的卡多給 { $amount } 點護甲。
equipment-gale = 疾風魔杖
    .effect = 風屬性攻擊變成重擊，傷害 +{ $amount }。
equipment-fang = 利牙魔杖
    .effect = 生命剩一半以下時，傷害 +{ $amount }%。
equipment-cloak = 暗影斗篷
    .effect = 上一回合沒受傷，傷害就 +{ $amount }。
equipment-mail = 白銀鎖甲
    .effect = 每次張開護盾，多得 { $amount } 點護甲。
equipment-mantle = 黎明披風
    .effect = 回復 +{ $amount }。多出來的會變成護甲。
equipment-bramble = 荊棘外套
    .effect = 每擋住一次攻擊，敵人就扣 { $amount } 點。
equipment-silk = 星光絲袍
    .effect = 每回合多得 { $amount } 點魔力。
equipment-shell = 烏龜殼
    .effect = 守護變成強力護盾，但要 { $amount } 點魔力。
equipment-ring = 巨人戒指
    .effect = 隕石、堡壘和復甦少花 { $amount } 點魔力。
equipment-hourglass = 沙漏
    .effect = 每張卡都少休息 { $amount } 回合。
equipment-feather = 鳳凰羽毛
    .effect = 每場戰鬥能復活一次，生命 { $amount } 點。
equipment-prism = 三稜鏡
    .effect = 換一種屬性，攻擊或回復就 +{ $amount }。
equipment-moon = 月光石
    .effect = 攻擊會扣敵人 { $amount } 點魔力，可能讓牠出不了招。
equipment-clover = 幸運草
    .effect = 每第三張卡，攻擊和回復 +{ $amount }%。

## What the reader advises. Each must fit under the camera's inset.

hint-covered = 手指移開
hint-too-dark = 太暗了
hint-too-far = 靠近一點
hint-blurred = 拿穩別動
hint-glare = 反光，斜一點
hint-not-a-spell = 不是魔法
hint-out-of-view = 露出整張卡

## The line of help under the desktop's tray.

tray-help = 點卡片或按它的按鍵。R 是按鈕。對戰：鍵盤對滑鼠
tray-card = { $spell }，魔力 { $mana }：{ $effect }
tray-blank = 空白卡是游標，會跟著滑鼠走，R 就是按鈕
tray-turn = 轉動卡片（或按右鍵）。現在朝上的是{ $element }
tray-pen =
    換筆的顏色。現在是{ $ink ->
       *[black] 黑色
        [red] 紅色
        [blue] 藍色
        [green] 綠色
        [purple] 紫色
    }
tray-emblem-kind =
    { $kind ->
        [player] 玩家
        [hero] 英雄
        [back] 卡背
        [key] 家長鑰匙
       *[order] 命令
    }
tray-emblem = 放下或拿起 { $number } 號徽章（{ tray-emblem-kind }）。它會跟著滑鼠走
tray-number = { $number } 號徽章（{ tray-emblem-kind }）。O：下一個；Shift 加 O：下一類
hint-overlapped = 分開一點
hint-close-the-gap = 把線連起來
hint-draw-bigger = 畫大一點

## Texts that are only spoken

say-menu-steering = 出示圓形卡，就能聽下一個選項。按一下按鈕來選它。
say-menu-one-each = 把那張卡放在鏡頭下別動。或按一下按鈕，選第一個。
say-menu-button = 按一下按鈕，就能聽下一個選項。長按來選它。
say-menu-keyboard = 用方向鍵選擇，再按輸入鍵。
say-menu-gamepad = 用十字鍵選擇，再按確定鍵。
say-go-on = 按一下按鈕繼續。
say-sign-bolt = 三角形卡。
say-sign-ward = 長方形卡。
say-sign-mend = 圓形卡。
say-title = 選一個遊戲吧。
say-leave = 想玩別的遊戲，就按住按鈕。
say-face = 畫得真好看！
say-cards = 出示卡片，就能聽它的效果。按一下按鈕返回。

say-show = 請出示{ $spell }：{ $shapes }。
    .bolt = 三角形
    .ward = 長方形
    .mend = 圓形
    .meteor = 三角形裡有三角形
    .bastion = 長方形裡有長方形
    .renewal = 圓形裡有圓形
    .mirror = 長方形裡有三角形
    .haven = 長方形裡有圓形
    .charge = 三角形裡有長方形
    .leech = 三角形裡有圓形
    .plate = 圓形裡有長方形
    .gambit = 圓形裡有三角形
say-turn-fire = 把卡片放正，就是火屬性。
say-turn-air = 把卡片往右轉四分之一圈，就是風屬性。
say-turn-earth = 把卡片上下顛倒，就是土屬性。
say-turn-water = 把卡片往左轉四分之一圈，就是水屬性。
say-draw = 在空白卡上自己畫一個。
say-your-move = 輪到你了。把卡片放在鏡頭下別動。
say-intent = 敵人的下一招是{ $spell }。
say-foe-rests = 敵人正在休息。
say-fatal = 小心！出這張卡會倒下。請換一張，或按一下按鈕照樣出招。
say-tap-to-cast = 按一下按鈕來出招。
say-card-rests = 這張卡正在休息。請換一張。
say-stars-0 = 再試一次！
say-stars-1 = 做得好！一顆星。
say-stars-2 = 做得好！兩顆星。
say-stars-3 = 做得好！三顆星！
say-path = 你要走哪一條路？
say-yours = 是你的了！
say-play-again = 按一下按鈕再玩一次。長按回到選單。
say-versus = 兩個人各把一張卡蓋著，放在自己那一邊。

say-gold = 找到金幣了！
say-joins = 有新夥伴加入了！
say-end-phase = 還有人沒行動。要結束回合嗎？
say-party = 誰要出發？

## Recording

recording-badge = 錄影中
recording-stopped = 錄影已停止：{ $cause }
recording-full = 檔案已達 { $megabytes } MB 的上限

## Campaign: why a command is refused

refusal-not-now = 現在不行
refusal-not-its-turn = 這個角色現在不能行動
refusal-still-shopping = 請先離開商店
refusal-out-of-reach = 距離太遠
refusal-not-here = 在這裡不能這麼做
refusal-bad-target = 請選別人
refusal-bad-item = 這個道具不能用
refusal-bag-full = 背包滿了
refusal-not-hurt = 生命已經全滿
refusal-no-gold = 金幣不夠
refusal-no-spells = 魔法已關閉
refusal-no-mana = 魔力不夠
refusal-too-weak = 傷得太重，不能用這招
refusal-no-rewind = 沒有可以倒轉的回合
refusal-promotion-level = 要先升到 { $level } 級
refusal-no-promotion = 這個角色不能轉職
refusal-party-full = 隊伍滿了：先讓一個人休息
refusal-lord-must-go = 隊長一定要出戰
refusal-lord-leaves-last = 隊長要最後離開

## Campaign: what each card does to a fight, in one line

fight-spell-bolt = 傷害 +{ $damage }
fight-spell-ward = 擋住第一次攻擊
fight-spell-mend = 戰鬥前回復 { $heal } 點生命
fight-spell-meteor = 傷害 +{ $damage }，必定命中
fight-spell-bastion = 擋住所有攻擊
fight-spell-renewal = 戰鬥前回復 { $heal } 點生命
fight-spell-mirror = 把第一次受到的傷害彈回一半
fight-spell-haven = 回復 { $heal } 點，第一次受傷減半
fight-spell-charge = 傷害 +{ $damage }，第一次受傷減半
fight-spell-leech = 傷害 +{ $damage }，打多少就回復多少
fight-spell-plate = 每次受到的傷害減少 { $armour }
fight-spell-gambit = 生命 -{ $blood }，傷害 +{ $damage }，必定命中

## Campaign: what each card does on the map, in one line

map-spell-bolt = 對一個敵人造成 { $damage } 點傷害
map-spell-ward = 給夥伴護盾，或封住一格 { $turns } 回合
map-spell-mend = 讓夥伴回復 { $heal } 點生命
map-spell-meteor = 對那一格和旁邊造成 { $damage } 點傷害
map-spell-bastion = 給夥伴護盾，或封住一格 { $turns } 回合
map-spell-renewal = 那一格和旁邊都回復 { $heal } 點生命
map-spell-mirror = 夥伴把下一次傷害彈回一半
map-spell-haven = 夥伴回復生命，下一次受傷減半
map-spell-charge = 造成 { $damage } 點傷害，並擊退敵人
map-spell-leech = 從敵人身上吸 { $damage } 點生命給夥伴
map-spell-plate = 夥伴下次被攻擊時受傷較少
map-spell-gambit = 用夥伴的 { $blood } 點生命，造成 { $damage } 點傷害

cast-row = 施展魔法
    .note = 也可以直接在地圖上出示卡片。
cast-no-target = 範圍內沒有人需要這張卡
cast-not-a-shield = 這張不是護盾卡
cast-raise-shield = 快出示護盾卡！

## Campaign: hero cards and order cards

hero-has-acted = { $name }已經行動過了
hero-is-away = { $name }不在隊伍裡
hero-lesson = 把一張英雄卡放在桌上。
    .one = 一張就夠了，其他的先收起來。
    .slide = 滑動卡片，選擇要去哪裡。
    .tap = 按一下按鈕就走過去。
offer-go = 走到這裡
offer-heal = 治療
offer-more = 更多
offer-count = { $place }/{ $offers }
order-follow-row = 跟著隊長
    .note = 還沒行動的人都會跟上，並避開危險。
order-follow-ask = 要跟著隊長嗎？
order-nobody-left = 沒有人可以跟上了

## Campaign: units, items and tiles

stat-hp = 生命
stat-str = 力
stat-skl = 技
stat-spd = 速
stat-lck = 運
stat-def = 防
stat-mov = 移

skill-bulwark = 銅牆鐵壁
    .summary = 不會受到爆擊
skill-quick_draw = 先發制人
    .summary = 生命剩一半以下時先出手
skill-woodcraft = 森林高手
    .summary = 在森林裡爆擊 +{ $amount }
skill-pickpocket = 順手牽羊
    .summary = 打倒敵人可得 { $amount } 金幣
skill-grace = 祝福
    .summary = 每回合回復 { $amount } 點生命

unit-ally = 友軍
unit-foe = 敵人
unit-role-waits = 等你靠近
unit-role-guards = 守在原地
unit-role-raids = 強盜
unit-role-flees = 會逃去療傷
unit-level = 等級
unit-level-short = { $level } 級
unit-experience = 經驗
unit-unarmed = 沒有武器
unit-wields = 可用

family-sword = 劍
family-lance = 槍
family-bow = 弓
family-axe = 斧
family-tome = 魔法書
family-staff = 杖
family-seal = 印章
family-potion = 藥水

item-might = 威力
item-hit = 命中
item-weight = 重量
item-critical = 爆擊
item-range = 射程
item-heals = 回復
item-uses = 次數
item-uses-left = 剩 { $uses } 次
item-effective = 對{ $classes } x3
item-staff = 治療一位夥伴
item-potion = 喝了會回復生命
item-seal = 讓老練的角色轉職
item-magic = 魔法：無視防禦

tile-avoid = 閃避
tile-goal = 目標
tile-ward = 保護

## Campaign: menus

campaign-back = 返回
campaign-on = 開
campaign-off = 關
campaign-continue = 繼續
campaign-new-game = 新遊戲
campaign-begin = 開始
    .note = 這些規則之後還能改。
campaign-ask-replace = 要覆蓋存檔嗎？
campaign-ask-restart = 要重玩這一章嗎？
campaign-ask-end-phase = 還有 { $waiting } 人沒行動，結束嗎？
campaign-ask-rewind = 倒轉到第 { $turn } 回合？
campaign-yes-end-phase = 好，結束回合
campaign-yes-rewind = 好，倒轉
campaign-keep-save = 不要，留著
campaign-play-on = 不要，繼續玩
campaign-yes-replace = 好，從頭開始
    .note = 原本的存檔會消失。
campaign-yes-restart = 好，重玩
    .note = 前面的章節不會改變。
campaign-saved-at = 第 { $chapter } 章：{ $title }，第 { $turn } 回合
    .side-quest = 支線任務：{ $title }，第 { $turn } 回合
campaign-saved-finished = 故事說完了
campaign-cannot-continue = 無法繼續：{ $why }。存檔會保留到你開始新遊戲為止。

campaign-paused = 暫停
campaign-resume = 繼續
campaign-end-phase = 結束回合
    .note = 還沒行動的人會原地待命。
campaign-rewind = 倒轉
    .to = 倒轉到第 { $turn } 回合
    .left = 剩 { $rewinds } 次
    .note = 回到某個回合的開頭，再試一次。
campaign-restart = 重玩這一章
    .note = 從這一章的開頭再玩一次。
campaign-whole-map = 整張地圖
    .note = 一次看見所有夥伴和敵人。
campaign-quit = 離開
    .note = 回到戰役的選單。
campaign-panels = 資訊欄
    .note = 選擇地圖旁邊要顯示什麼。
campaign-threat-range = 危險範圍
    .note = 用斜線標出敵人打得到的格子。
campaign-fast-animations = 加快動畫
campaign-watch-enemy = 慢慢看敵人行動
campaign-terrain-panel = 地形資訊
campaign-unit-sheet = 角色資料
campaign-weapon-panel = 武器資訊
campaign-range-tiles = 範圍格子
campaign-next-weapon = 下一把武器
campaign-yet-to-act = 還沒行動
    .count = { $waiting } / { $company }
campaign-foes = 敵人
campaign-enemy-frozen = 敵人被定住了
campaign-enemy-free = 敵人又能動了

campaign-rules = 規則
    .note = 經典或輕鬆，用不用魔法。
campaign-mode = 模式
campaign-classic = 經典
    .note = 倒下的夥伴不會再回來。
campaign-casual = 輕鬆
    .note = 倒下的夥伴會在下一章回來。
campaign-spells = 魔法
    .on = 在戰鬥中或地圖上使用十二張卡片。
    .off = 沒有魔法：只靠武器和頭腦。

campaign-difficulty = 難度
    .note = 敵人有多強，從一章的開頭起算。

side-quest = 支線任務
    .offer = 可以派幾位夥伴繞過去看看。
    .won = 支線任務完成！
side-quest-accept = 接受
    .note = 這會影響之後的故事。
side-quest-decline = 跳過
    .note = 之後不會再出現。

party-heading = 誰出戰？{ $going } / { $most }
party-set-out = 出發
party-goes = 出戰
party-rests = 休息

choice-next = 過關
choice-escape = 撤離
choice-visit = 拜訪
choice-open = 打開
choice-talk = 交談
choice-armory = 武器店
choice-attack = 攻擊
choice-target = 治療
choice-item = 道具
choice-wait = 待命

bag-title = 背包
bag-empty = 背包是空的
bag-free-slot = 空位
bag-use = 使用
bag-equip = 裝備
bag-pass = 交給
bag-discard = 丟掉

armory-title = 武器店
armory-leave = 離開
armory-sell = 賣出
armory-selling = 東西還值多少，我就出一半。
armory-gold = { $gold } 金幣
armory-welcome = 歡迎光臨！要買點什麼？
armory-thanks = 多謝惠顧！還需要什麼嗎？
armory-bag-full = 朋友，你的背包滿了。
armory-too-dear = 眼光真好，可惜錢包太輕了。
armory-goodbye = 要走啦？這樣你的行動就結束囉。

## Campaign: fights

forecast-fight = 戰鬥
forecast-spell = 魔法
forecast-no-spell = 不用魔法
    .short = 無
    .summary = 不用魔法，直接戰鬥
forecast-show-card = 出示卡片，改變這場戰鬥
forecast-choose-spell = 選「魔法」或出示卡片，改變這場戰鬥
forecast-mana = 魔力
forecast-damage = 傷害
forecast-effective = 特效！
forecast-hit = 命中
forecast-critical = 爆擊
forecast-cannot-strike = 無法攻擊
forecast-blows =
    { $strikes ->
        [1] { $damage }
       *[other] { $damage } x{ $strikes }
    }
forecast-percent = { $chance }%

blow-critical = 爆擊！
blow-miss = 沒打中
blow-blocked = 擋住了
blow-harmless = 沒受傷

## Campaign: what is announced

announce-player-phase = 我方回合
announce-enemy-phase = 敵方回合
announce-ally-phase = 友軍回合
announce-joins = { $name }加入了隊伍！
announce-gold = 得到 { $gold } 金幣
announce-broke = { $item }壞掉了！
announce-used-up = { $item }用完了
announce-passed = { $name }收下了{ $item }
announce-raided = 村莊被搶了！
announce-robbed = 寶箱被偷了！
announce-roused = 被敵人發現了！
announce-promoted = 轉職成功！
announce-experience = 經驗 +{ $amount }
announce-level-up = 升級了！
    .level = 等級 { $level }

chapter-number = 第 { $chapter } 章
chapter-turn = 回合 { $turn }
chapter-hold-out = 撐過 { $turns } 回合
chapter-take-to-castle = 帶{ $name }到城堡
chapter-reach-castle = 抵達城堡
chapter-beat = 打倒{ $name }
chapter-beat-bosses = 打倒所有首領
chapter-rout = 打倒所有敵人
chapter-escape = 讓所有人撤離
chapter-protect = 保護{ $name } { $turns } 回合
chapter-and-protect = { $goal }，並保護{ $name }
chapter-victory = 勝利！
chapter-won = 第 { $chapter } 章過關！
chapter-turns = 回合
chapter-gold = 金幣
chapter-none-fell = 大家都平安無事。
chapter-fallen-return = 重新歸隊：{ $names }
chapter-fallen-lost = 失去的夥伴：{ $names }
chapter-defeat = 戰敗
    .cause = 隊長倒下了
    .ward = { $name }倒下了
    .comfort = { $name }倒下了，但故事不必在這裡結束。
    .comfort-nameless = 隊長倒下了，但故事不必在這裡結束。
campaign-the-end = 全劇終

## Campaign: the bar that says what each button does

does-choose = 選擇
does-confirm = 確定
does-back = 返回
does-next = 繼續
does-skip = 跳過
does-go-on = 繼續
does-move = 移動
does-pick = 選取
does-lead = 英雄卡或空白卡
does-aim = 瞄準
does-do-it = 執行
does-other-way = 換個做法
does-take-back = 返回（或拿起卡片）
does-cast = 施法
does-more = 更多
does-whole-map = 地圖
does-next-unit = 下一位
does-weapon = 武器
does-sheet = 資料
does-threat = 危險
does-menu = 選單
does-done = 完成
does-pick-tile = 選藍色格子
does-walk = 走過去
does-pick-target = 選目標
does-discard = 丟掉
does-spell = 魔法
does-fight = 戰鬥

button-cards-slide = 滑動
button-cards-tap = 短按
button-cards-hold = 長按
button-cards-turn = 轉動
button-keyboard-up = 方向鍵
button-keyboard-enter = Enter
button-keyboard-backspace = Backspace
button-keyboard-escape = Esc
button-keyboard-tab = Tab
button-keyboard-space = 空白鍵
button-keyboard-f2 = F2
button-keyboard-f5 = F5
button-keyboard-q = Q
button-keyboard-c = C
button-keyboard-m = M
button-gamepad-pad = 十字鍵
button-gamepad-a = A
button-gamepad-b = B
button-gamepad-x = X
button-gamepad-y = Y
button-gamepad-l = L
button-gamepad-r = R
button-gamepad-select = Select
button-gamepad-start = Start

## Campaign: why a save cannot be played

mismatch = 存檔和這個戰役對不上：{ $cause }
mismatch-no-chapter = 沒有「{ $name }」這一章
mismatch-no-class = 沒有「{ $name }」這個職業
mismatch-no-character = 沒有「{ $name }」這個角色
mismatch-no-item = 沒有「{ $name }」這個道具
mismatch-off-the-map = { $name }在地圖外面
mismatch-cannot-stand = { $name }站在「{ $terrain }」格子上
mismatch-lord-cannot-start = 隊長無法站在「{ $name }」的起點
mismatch-unit = { $name }的資料已損毀
mismatch-company = 隊伍資料已損毀
mismatch-battle = 戰鬥資料已損毀
mismatch-rewinds = 倒轉資料已損毀

## The built-in campaign. The files in campaign/ name these texts as {story-…}.
## A name has at most 16 letters, a title 32 and a line 160.

story-terrain-plain = 平原
story-terrain-road = 道路
story-terrain-forest = 森林
story-terrain-desert = 沙漠
story-terrain-mountain = 山地
story-terrain-peak = 高峰
story-terrain-river = 河流
story-terrain-sea = 大海
story-terrain-bridge = 橋
story-terrain-village = 村莊
story-terrain-shop = 商店
story-terrain-fort = 碉堡
story-terrain-gate = 城門
story-terrain-castle = 城堡
story-terrain-wall = 城牆
story-terrain-floor = 地板

story-class-lord = 隊長
story-class-thief = 盜賊
story-class-mercenary = 傭兵
story-class-cavalier = 騎兵
story-class-paladin = 聖騎士
story-class-knight = 重甲兵
story-class-flier = 飛行兵
story-class-archer = 弓箭手
story-class-hunter = 獵人
story-class-fighter = 戰士
story-class-pirate = 海盜
story-class-healer = 治療師
story-class-mage = 魔法師

story-promoted-lord = 光明守護者
story-promoted-thief = 夜行者
story-promoted-mercenary = 劍術大師
story-promoted-cavalier = 先鋒騎士
story-promoted-knight = 守門大將
story-promoted-flier = 風暴騎士
story-promoted-archer = 神射手
story-promoted-hunter = 遊俠
story-promoted-fighter = 勇士
story-promoted-pirate = 船長
story-promoted-healer = 神醫
story-promoted-mage = 喚火師

story-item-rapier = 西洋劍
story-item-iron-sword = 鐵劍
story-item-steel-sword = 鋼劍
story-item-iron-lance = 鐵槍
story-item-silver-lance = 銀槍
story-item-javelin = 標槍
story-item-iron-bow = 鐵弓
story-item-steel-bow = 鋼弓
story-item-crossbow = 十字弓
story-item-iron-axe = 鐵斧
story-item-steel-axe = 鋼斧
story-item-hand-axe = 飛斧
story-item-hammer = 鐵鎚
story-item-healing-staff = 治療杖
story-item-potion = 藥水
story-item-spark = 火花
story-item-blaze = 烈焰
story-item-seal = 燈塔印章

story-extra-villager = 村民
story-extra-elder = 長老
story-extra-merchant = 商人
story-extra-soldier = 士兵

story-campaign-title = 最後的燈塔
story-campaign-ending-1 = 芮恩爬上王冠燈塔的九百級階梯，打開了她的小提燈。
story-campaign-ending-2 = 大燈亮了。遠方的白鹽港回應了，接著是日泉，是蘆水鎮，最後是小小的海鷗港。
story-campaign-ending-3 = 有船帆。在那裡，礁石外面。那是……那是我兒子的旗子。
story-campaign-ending-4 = 他找回家的路找了七年。他需要的，只是一盞指路的燈。
story-campaign-ending-5 = 我卻把燈全熄了，只為了不再看見空蕩蕩的海。王冠給你吧，守燈人。我要去碼頭了。
story-campaign-ending-6 = 我不要王冠。不過這些燈很耗油，你可以幫忙把油扛上樓。
story-campaign-ending-7 = 你奶奶一定也會這麼說。只是更大聲。
story-campaign-ending-8 = 吃大餐！我已經喊了整整五章，這次是認真的。
story-campaign-ending-9 = 我來站崗。……唉，好吧。只跳一支舞。
story-campaign-ending-10 = 等我回家講這個故事，攝政王會有四公尺那麼高。
story-campaign-ending-11 = 這麼多劍，可以打成好多掛燈的鉤子。
story-campaign-ending-12 = 接下來一整個星期，誰都不准受傷。我要去睡覺了。
story-campaign-ending-13 = 我和餅乾去送消息。牠一直想當一隻送信的蒼鷺。
story-campaign-ending-14 = 對了，王冠我放回去了。根本沒人發現我拿過。
story-campaign-ending-15 = 沒工錢，腳又痠，卻是我做過最棒的工作。那座燈塔還能多住一個人嗎？
story-campaign-ending-16 = 這燈很好。從森林裡也看得見。
story-campaign-ending-17 = 總得有人帶那些船進港吧。你們全都給我讓開！
story-campaign-ending-tansy = 爬了九百級階梯，就沒人想到讓我從樓下點火嗎？
story-campaign-ending-cove = 格魯老實救難隊，為您服務。原來船浮著比沉了更好賺。
story-campaign-ending-mirage = 我的商隊為今晚帶來了四十罈燈油。不不，把錢包收起來。
story-campaign-ending-vault = 你們救出的守燈人都回到自己的燈塔了。每個人都在揮著燈呢。
story-campaign-ending-18 = 那一夜，每一艘船都回家了。從此以後，這片海岸的燈塔再也沒有熄滅過。

story-cast-wren = 芮恩
story-farewell-wren = 提燈……別讓它熄了……
story-cast-aldous = 奧德斯
story-farewell-aldous = 我這把老骨頭走不動了。往前走吧，芮恩。
story-cast-bram = 布蘭
story-farewell-bram = 好痛。你們先走，記得幫我留晚餐。
story-cast-odile = 歐蒂
story-farewell-odile = 我已經盡力撐住了。快補上我的位置。
story-cast-pip = 皮普
story-farewell-pip = 我想我還是先回家好了。對不起，芮恩。
story-cast-hodge = 霍奇
story-farewell-hodge = 這個凹洞我可敲不平。我回打鐵鋪去了。
story-cast-sunniva = 桑妮
story-farewell-sunniva = 這個傷我治不好。你們要互相照顧喔。
story-cast-kestrel = 凱絲
story-farewell-kestrel = 餅乾的翅膀受傷了。我們飛不了了，芮恩！
story-cast-marlo = 馬洛
story-farewell-marlo = 該開溜了。這我最拿手。
story-cast-yara = 雅拉
story-farewell-yara = 傷疤夠多了。我到此為止。
story-cast-fenn = 芬恩
story-farewell-fenn = 那，我回森林了。
story-cast-barnacle = 藤壺婆婆
story-farewell-barnacle = 船底破洞啦！繼續往前開吧，小鴨子們。
story-cast-tansy = 丹希
story-farewell-tansy = 像蠟燭一樣被吹熄了。真丟臉。
story-cast-maud = 茉德
story-farewell-maud = 我守不住這盞燈了。對不起。
story-cast-grull = 格魯船長
story-farewell-grull = 居然輸給一個擦燈的！弟兄們，上船！
story-cast-vask = 凡斯克指揮官
story-farewell-vask = 命令裡沒寫到這個。我投降。
story-cast-sirocco = 席洛可
story-farewell-sirocco = 風向變了。這口井是你的了，守燈人。
story-cast-mirage = 幻影
story-farewell-mirage = 現在看得見我，現在……喔，還是看得見。
story-cast-morrow = 摩羅將軍
story-farewell-morrow = 夠了。我受夠黑暗了。
story-cast-regent = 灰燼攝政王
story-farewell-regent = 那就點吧。你會明白的。海上什麼也沒有。

story-gullhaven-title = 海鷗港熄燈了
story-gullhaven-village-1-1 = 你是守燈人的孫女！我叫桑妮。我會補漁網，也會補傷口。
story-gullhaven-village-1-2 = 讓我站到受傷的夥伴旁邊，再選「治療」。不過要讓我待在後面，我不會還手。
story-gullhaven-village-2-1 = 我兩個兒子跟著漁船出海了，卻沒有燈帶他們回來。
story-gullhaven-village-2-2 = 這是我們的積蓄，拿去吧。站到路邊的商店上，選「武器店」，買你需要的東西。
story-gullhaven-talk-yara-1 = 你不是海盜。你知道那座塔不亮的時候，船會怎麼樣嗎？
story-gullhaven-talk-yara-2 = 我是被雇來看倉庫的。沒人跟我說過要害船觸礁。
story-gullhaven-talk-yara-3 = 我這道疤，就是在沒有燈塔的夜裡撞上礁石留下的。格魯的錢我不要了。我跟你走。
story-gullhaven-start-1 = 五座燈塔守護著銀魚海岸。今年秋天，灰燼攝政王一聲令下，它們一座接一座熄滅了。
story-gullhaven-start-2 = 芮恩，海盜占領了海鷗港的燈塔，還掛著攝政王的灰旗。他們把燈火熄掉了。
story-gullhaven-start-3 = 還沒全熄。我在奶奶的提燈裡留了一朵火苗。只要到得了燈塔，我就能再把它點亮。
story-gullhaven-start-4 = 那我們就沿著路往東走。記住，你要是倒下，火苗也會跟著熄滅，一切就完了。
story-gullhaven-turn-1-1 = 先選我們其中一個人，再選一個藍色格子走過去。如果打得到敵人，就選「攻擊」。
story-gullhaven-turn-1-2 = 動手之前，你會先看到戰鬥的預測。在確定以前，隨時都可以返回。
story-gullhaven-turn-1-3 = 北邊就有一座村莊。派個人站上去，選「拜訪」吧！
story-gullhaven-turn-2-1 = 他們都會衝著你來，芮恩。選一個敵人，看看他能打多遠，然後躲在我的盾牌後面。
story-gullhaven-turn-2-2 = 待在森林和碉堡裡比較不會被打中。速度快的人能打兩下，所以要小心武器太重。
story-gullhaven-turn-3-1 = 我的弓能射到兩格外，他們沒辦法還手。可是敵人貼在旁邊，我就沒轍了！
story-gullhaven-turn-3-2 = 除了城牆，我和餅乾什麼都飛得過去。只是別讓我們靠近弓，蒼鷺最討厭箭了。
story-gullhaven-turn-5-1 = 看到河對岸碉堡裡的女劍士了嗎？她好像很討厭這份工作。
story-gullhaven-turn-5-2 = 那大家都別打她。我站到她旁邊，就可以「交談」。
story-gullhaven-kill-1 = 打得好！打倒敵人就能得到經驗。多留點機會給年輕人吧，我已經夠多了。
story-gullhaven-hurt-1 = 讓受傷的人退後！倒下的人就得離隊。治療師幫得上忙，藥水也行：到「道具」裡找找。
story-gullhaven-fight-grull-1 = 夜越黑，船越會沉；船越沉，我越有錢！攝政王還付我薪水呢！
story-gullhaven-fall-grull-1 = 燈塔沒人守了！我得親自站上去，再選「過關」。
story-gullhaven-victory-1 = 海鷗港的燈塔大放光明，漁船紛紛掉頭回家。
story-gullhaven-victory-2 = 點亮一座，還剩四座。怎麼會有人想把燈塔熄掉呢？
story-gullhaven-victory-3 = 我們去問問他。下一座在沼澤對面的蘆水鎮。

story-reedwater-title = 蘆水鎮的橋
story-reedwater-village-1-1 = 那是獵戶家的孩子芬恩。他話不多，不過已經盯著那些士兵一個星期了。
story-reedwater-village-1-2 = 他們嚇到鹿了。我去。讓我待在樹林裡，射得更準。
story-reedwater-village-2-1 = 沒有燈就沒有貨船，沒有貨船就沒有生意！這算我借你的，守燈人，記得要忘了還。
story-reedwater-village-2-2 = 告訴你怎麼對付凡斯克：用鐵鎚打那身盔甲，就像用湯匙挖布丁。
story-reedwater-village-2-3 = 告訴你怎麼對付凡斯克：用鐵鎚或西洋劍打那身盔甲，就像用湯匙挖布丁。
story-reedwater-village-3-1 = 我老伴以前拿這個練劍，練得糟透了。你看起來會比較行。
story-reedwater-talk-barnacle-1 = 藤壺婆婆！你不是跟媽媽說你退休了嗎！
story-reedwater-talk-barnacle-2 = 太無聊了嘛，小鴨子。而且那個灰衣服的付錢很準時。
story-reedwater-talk-barnacle-3 = 婆婆，爸爸的船還在黑漆漆的海上。
story-reedwater-talk-barnacle-4 = ……這樣啊。那好。把斧頭拿來，還有，叫那隻蒼鷺別再啃我的帽子。
story-reedwater-start-1 = 在蘆水鎮，兩條河彎彎曲曲流向大海。每一座橋都被攝政王的軍隊占領了。
story-reedwater-start-2 = 我叫馬洛。以前常趁晚上從這裡運點小東西。現在太黑了，害我老是掉進水裡。
story-reedwater-start-3 = 芮恩，他是小偷。
story-reedwater-start-4 = 是個認得路的小偷。而且那些士兵的口袋看起來好重啊。
story-reedwater-start-5 = 喂，海鷗港的朋友！守衛隊還守著中間的碉堡。我們各打各的，但跟你們是同一邊的！
story-reedwater-turn-1-1 = 橋一次只能過一個人。讓我站在橋上，後面再放一個弓箭手。
story-reedwater-turn-1-2 = 很好。不過也要注意水面，海盜會游泳。
story-reedwater-turn-2-1 = 第二條河對岸的敵人正等著我們。只要走進其中一個的攻擊範圍，他的同伴也會一起來。
story-reedwater-raiders-1 = 北邊有強盜！他們朝村莊去了。快派個跑得快的搶先趕到！
story-reedwater-raid-1 = 來不及了！金幣追不回來，不過搶走武器的強盜，被打倒時會把武器留下。
story-reedwater-turn-3-1 = 南邊島上那個老海盜……我認得那個眼罩！讓我飛過去跟她「交談」。
story-reedwater-turn-4-1 = 武器是會用壞的，記得買備用的。在「道具」裡，可以把東西交給身邊的夥伴。
story-reedwater-fight-vask-1 = 第四十一號命令：燈火一律不准朝向大海。我不問為什麼。我從來不問為什麼。
story-reedwater-victory-1 = 蘆水鎮的燈塔醒了過來，沼澤裡的青蛙全都唱起歌。
story-reedwater-victory-2 = 他以前是個仁慈的君主。後來王子出海，再也沒有回來。我只知道這些。
story-reedwater-victory-3 = 原來他不只是做錯事，他還很傷心。走吧，第三座燈塔在沙丘的另一頭。

story-cove-title = 沉船海灣
story-cove-offer = 格魯船長用假燈把船騙去撞礁石。小船坐得下五個人。
story-cove-start-1 = 沼澤下方有個堆滿破船的海灣，還有一盞完全掛錯地方的燈。
story-cove-start-2 = 又是你們！就不能讓人好好弄沉幾艘船嗎？弟兄們，受傷了就往碉堡跑！
story-cove-start-3 = 誰站在碉堡裡，誰就能回復生命。只要搶先一步，我們也能用。
story-cove-victory-1 = 夠了！我把燈拆掉就是了。我的船也不再幫攝政王打仗。
story-cove-victory-2 = 我記住了，船長。你這個印章能讓我們其中一個人轉職，就放在「道具」裡。

story-sunwell-title = 歌唱的沙漠
story-sunwell-village-1-1 = 商隊和船一樣，都靠日泉的燈塔認路。現在有三支商隊在外面迷路了。
story-sunwell-village-1-2 = 先喝口水。再把這個帶上，這是綠洲的一點心意。
story-sunwell-village-1-3 = 也帶上我！我叫丹希。我一唸書，東西就會著火，穿盔甲也沒用。
story-sunwell-village-2-1 = 今年春天，我看到遠方有艘船，旗子上有個金太陽。它來來回回，好像迷路了。
story-sunwell-village-2-2 = 拿去吧，這本來是存來買駱駝的。不過駱駝可以等。
story-sunwell-start-1 = 到了沼澤南邊，道路沉進了歌唱的沙漠。風整天在沙丘間哼著歌。
story-sunwell-start-2 = 我的馬陷到膝蓋了，還一直瞪我，好像是我害的。
story-sunwell-start-3 = 沙地會拖慢大家，馬最吃虧。我們別走散，沿著剩下的路往綠洲前進。
story-sunwell-start-4 = 回去吧，小守燈人。沙漠很大，天上還有我的朋友。
story-sunwell-start-5 = 快跑吧，小守燈人。你背後的路上有我的大軍，天上還有我的朋友。
story-sunwell-start-6 = 那我們就不留下來硬拚。沿著路往南再往西，到燈塔的城門去。
story-sunwell-start-7 = 到了城門就選「撤離」。等大家都安全了，我最後進去。
story-sunwell-turn-2-1 = 蒼鷺才不怕沙子。可惜他們的也不怕。讓弓箭手待在芮恩身邊：箭對飛行兵有三倍傷害。
story-sunwell-turn-2-2 = 那片廢墟裡有寶箱，可以派個跑得快的人去。不過有人看守。
story-sunwell-turn-4-1 = 鳥不叫了。北邊的懸崖上。
story-sunwell-turn-4-2 = 有東西要來了。大家別落單！
story-sunwell-turn-5-1 = 就是現在，我的獵鷹們！衝下去！
story-sunwell-turn-7-1 = 南岸有船！小心背後！
story-sunwell-turn-9-1 = 還在沙漠裡啊？那我來了，後面還有更多人呢。
story-sunwell-fight-sirocco-1 = 走了這麼遠，就為了一盞燈？當心了，我被逼急的時候出手最快。
story-sunwell-victory-1 = 日泉的燈光像第二個月亮般升起，三支迷路的商隊在天亮前回來了。
story-sunwell-victory-2 = 其中一支是我姊姊的，我竟然不知道。免費送你一個消息：摩羅將軍正朝白鹽港進軍。
story-sunwell-victory-3 = 白鹽港自己把燈塔點亮了？那他們一定需要我們。快跑！

story-mirage-title = 不存在的水井
story-mirage-offer = 還有一支商隊下落不明。有人看到他們走向一座地圖上沒有的湖。
story-mirage-start-1 = 那裡沒有湖。只有一片廢墟、一排口渴的駱駝，和一個數著別人的錢的魔法師。
story-mirage-start-2 = 旅人，要找水嗎？再往前一點就到了。永遠都是再往前一點。
story-mirage-start-3 = 打倒她，其他人就會投降。她的火能穿過盔甲，大家要注意生命。
story-mirage-victory-1 = 假的湖像燈一樣熄滅，商隊終於看見日泉真正的燈光。
story-mirage-victory-2 = 我們要去白鹽港，守燈人。你在那裡需要幫手的話，我最好的護衛就交給你。

story-saltmere-title = 白鹽港的長夜
story-saltmere-village-1-1 = 整條街傳著帽子湊錢。後來改傳水桶，因為帽子裝滿了。
story-saltmere-village-2-1 = 王子的船是我造的，旗子上有個金太陽。我告訴你，那麼好的船不可能會沉。
story-saltmere-village-2-2 = 這些拿去買箭。還有，盯緊港口，那一邊沒有城門。
story-saltmere-village-3-1 = 這個印章是我長官留下的。把它交給配得上的人吧。
story-saltmere-start-1 = 白鹽港的人看見三座燈塔重新亮起，也鼓起勇氣點亮了自己的。黃昏時，一支軍隊來熄燈了。
story-saltmere-start-2 = 海鷗港的朋友，來得正好！我們有三座城門，人手卻連兩座都快守不住。
story-saltmere-start-3 = 把燈熄了，我就退兵。你們可以考慮到我說完這句話為止。
story-saltmere-start-4 = 漁船會趁著清晨的潮水回來。燈絕對不能熄。我們只要撐過十回合！
story-saltmere-start-5 = 我是茉德，我不會離開我的燈。要是他們抓到我，燈就熄了。所以別讓他們過來。
story-saltmere-start-6 = 守燈人，我答應過要給你最好的護衛。他就在那裡守著港口。
story-saltmere-turn-1-1 = 站在城門口，比較不會被打中。箭能飛過城牆，我們的能，他們的也能。
story-saltmere-turn-3-1 = 北邊的路上又來了一批！
story-saltmere-turn-5-1 = 有人游進港口！他們要繞到我們背後！
story-saltmere-turn-5-2 = 換成我也會這麼做。真是太不像話了。
story-saltmere-turn-5-3 = 格魯船長向各位問好！弟兄們，沒釘住的全搬走，然後把釘子也拔走！
story-saltmere-turn-5-4 = 裡面沒有格魯的人。他說到做到了！
story-saltmere-turn-7-1 = 派衛隊上。再打信號，叫飛行兵從海上進攻。
story-saltmere-turn-10-1 = 天快亮了。大家再撐一回合，一回合就好！
story-saltmere-fight-morrow-1 = 王子騎馬是我教的。別跟我談什麼希望。
story-saltmere-victory-1 = 天亮了，兩百艘漁船跟著進港，每艘船都在歡呼。灰色的軍隊放下了長槍。
story-saltmere-victory-2 = 船隊帶來了消息！他們在礁石外遇到一艘破破爛爛的船，旗子上有個金太陽。
story-saltmere-victory-3 = 是王子的旗子。可是沒有王冠燈塔，誰也過不了那片礁石……我們到底做了什麼？
story-saltmere-victory-4 = 只要動作快，一切都還來得及。

story-vault-title = 守燈人的地窖
story-vault-offer = 老守燈人們被關在海關底下的地窖裡。你們可以派幾個人溜進去。
story-vault-start-1 = 守燈人們從運煤的通道爬了出去。接著一陣風把門關上，五個來救人的還在裡面。
story-vault-start-2 = 噓！最遠那個角落的水邊有艘船。鐘敲第六下，衛兵就要換班了。
story-vault-start-3 = 只要不靠近，那些衛兵就不會動。有時間再開寶箱，我最後一個走。
story-vault-turn-6-1 = 樓梯上有腳步聲，而且很重。快上船！
story-vault-victory-1 = 小船從碼頭底下滑了出去，船身壓得好低好低。
story-vault-victory-2 = 那些守燈人裡，有一位是我媽媽。不管有沒有命令，我們兩個都會到王冠燈塔跟你們會合。

story-crown-title = 王冠燈塔
story-crown-village-1-1 = 那盞燈我守了四十年。他每晚都站在我身邊望著海，直到再也受不了為止。
story-crown-village-1-2 = 我的退休金你拿去。可以的話，對他溫柔一點。
story-crown-start-1 = 海岸的盡頭，在護城河和三道城牆後面，立著最大的一座燈塔。暴風雨就要來了。
story-crown-start-2 = 攝政王！你兒子的船就在礁石外面！讓我們點燈吧！
story-crown-start-3 = 每年都有人說看見他的船。每年我都爬上這些階梯去看。夠了。關上城門。
story-crown-start-4 = 那就只好讓他親眼看看了。各位，最後一座燈塔。
story-crown-start-5 = 那就只好讓他親眼看看了。一半的人走北門，一半走南門，在大廳會合。
story-crown-start-6 = 我們說過會來的，守燈人。我們跟你一起攻南門。
story-crown-turn-1-1 = 兩座橋，兩道門。這是最後一家商店了，檢查一下武器吧。
story-crown-turn-1-2 = 不管我們做什麼，城門口的衛兵都不會動。其他的會自己送上門。真貼心。
story-crown-turn-1-3 = 我們一靠近，攝政王就會出手。他的火能打到兩格外，什麼盔甲都擋不住。
story-crown-turn-5-1 = 城牆外有飛行兵！守住後面！
story-crown-turn-9-1 = 全部給我出城。把那盞提燈拿來。
story-crown-turn-9-2 = 騎兵！離開燈室，把那盞提燈給我拿來。
story-crown-fight-regent-1 = 為一個永遠不回來的人點著燈，你知道那是什麼滋味嗎？
story-crown-fight-regent-2 = 我知道。守燈人就是這樣。就算等不到，燈還是要亮著。
story-crown-victory-1 = 灰燼面具落在地上。面具後面只是一個疲倦的老人，他跟著芮恩走向了階梯。

## Devices, as the faults below name them

device-camera = 攝影機（{ $path }）
device-screen = 螢幕（{ $path }）
device-gpio-chip = GPIO 晶片（{ $path }）
device-gpio-pins = GPIO 腳位
device-button-pin = 按鈕的腳位（GPIO{ $pin }）
device-buzzer-pin = 蜂鳴器的腳位（GPIO{ $pin }）
device-buzzer-pwm = 蜂鳴器的 PWM
device-speaker = 音訊輸出（{ $name }）

## Why a device does not work

fault-not-yet-allowed = 正在等系統允許 { $group } 群組使用{ $device }
fault-not-allowed = 沒有權限使用{ $device }：請把這個使用者加入 { $group } 群組
fault-busy = 其他程式正在使用{ $device }：請關閉該程式
fault-missing = 找不到{ $device }：請檢查連接線
fault-other = 無法使用{ $device }：{ $error }
fault-crashed = 負責「{ $part }」的程式當掉了：{ $error }
camera-none = 找不到攝影機：請接上一台，或檢查連接線
camera-needs-window = 攝影機設成了 "simulated"，這需要視窗
camera-silent = 攝影機沒有傳來畫面：請檢查連接線和電源
camera-unusable = { $path }（{ $driver }）沒有可用的畫面：請把攝影機的 device 設成 "auto"，Pi 相機模組則設成 "pi"
camera-or-tray = { $fault }。也可以用下面的卡片。
module-needs-program = 找不到 { $program }：請安裝 rpicam-apps-lite
module-needs-pi-image = Pi 相機模組需要 pi 映像檔：請改燒錄它，或改用 USB 攝影機
module-cannot-run = 無法執行 { $program }：{ $error }
module-busy = 其他程式正在使用相機模組：請關閉該程式
module-stopped = { $program } 已停止：{ $reason }
screen-none = 找不到螢幕：請接上一台
screen-not-a-framebuffer = 無法把螢幕 { $path } 當成 framebuffer 使用：{ $error }
screen-too-small = 無法使用螢幕 { $path }：它的記憶體放不下整個畫面
screen-gone = 螢幕 { $path } 已變更或被拔除
gpio-no-header = 找不到接按鈕和蜂鳴器的 Pi 排針：請設定 [gpio] chip，或把腳位設成 none
gpio-no-such-chip = 沒有「{ $chip }」這個 GPIO 晶片：這台機器有 { $chips }
gpio-no-such-line = 沒有 GPIO{ $pin }：{ $chip } 只有 { $lines } 個腳位
button-stuck = GPIO{ $pin } 的按鈕一直被按著：請放開它，或檢查接線
button-unreadable = 無法讀取 GPIO{ $pin } 的按鈕：{ $error }
buzzer-cannot-switch = 無法控制蜂鳴器：{ $error }
buzzer-awaits-pwm = 正在等蜂鳴器的 PWM 驅動程式
buzzer-needs-setup = 無源蜂鳴器需要 PWM：請執行 sudo spellbox-setup，再重新開機
buzzer-needs-restart = 無源蜂鳴器需要 PWM：請再重新開機一次
buzzer-needs-pi-image = 無源蜂鳴器需要 pi 映像檔：請改燒錄它，或改用有源蜂鳴器
speaker-none = 找不到音訊輸出：請打開電視，或接上喇叭
box-low-voltage = 電源太弱，會影響攝影機：請換一個更強的電源
box-too-hot = 主機太熱，正在變慢：請讓它通風
gpio-taken = { $device }正被占用。請關閉那個程式；如果是觸控螢幕，請把線改接到 GPIO{ $free }，並寫進設定
speaker-stalled = 音訊輸出（{ $name }）停止播放了
speaker-shares-pwm = 耳機孔不能和無源蜂鳴器同時使用：請改用 HDMI、USB 喇叭或有源蜂鳴器

## Files that people type

file-misnamed = 沒有讀取 { $path }：檔名結尾是 .{ $ending }，Windows 和 macOS 會把它隱藏。請改名為 { $meant }。
file-missing = { $path } 不存在：{ $cause }
file-unreadable = 無法讀取 { $path }
file-too-large = { $path } 太大了：上限是 { $bytes } 位元組
file-not-text = { $path } 不是文字檔：請存成純文字（UTF-8）

## Mistakes in the settings. Keys, and values in straight quotes, are typed as they stand in every language.

settings-unusable = { $problem }。所有設定都改用預設值。
settings-mistake = { $file } 第 { $line } 行：{ $cause }
settings-not-toml = 看不懂這一行：請用半形符號寫成 名稱 = "值"，每個設定只寫一次（{ $cause }）
settings-newer = 版本 { $version } 需要較新的 Spellbox；目前只會使用認得的設定
setting-repeated = { $name } 已經在第 { $line } 行設定過了
setting-unknown = 沒有 { $name } 這個設定：是不是 { $key }？
    .in-section = 沒有 { $name } 這個設定：是不是 [{ $section }] 底下的 { $key }？
setting-takes-version = version 不能是 { $value }：請寫 { $version }
setting-takes-game-language = { $name } 不能是 { $value }：請寫 "auto"、"en"、"fr"、"zh-TW"，或 "languages" 資料夾裡某個檔案的語言代碼
setting-takes-game-pace = { $name } 不能是 { $value }：請寫 "normal"、"relaxed" 或 "untimed"
setting-takes-game-sitting-minutes = { $name } 不能是 { $value }：請寫 600 以內的整數分鐘，或寫 0 表示不限
setting-takes-switch = { $name } 不能是 { $value }：請寫 true 或 false
setting-takes-camera-device = { $name } 不能是 { $value }：請寫 "auto"、"usb"、"pi"、"simulated"，或 "/dev/video0" 這樣的路徑
setting-takes-camera-size = { $name } 不能是 { $value }：請寫 "320x240" 到 "1920x1080" 之間的尺寸
setting-takes-camera-rotation = { $name } 不能是 { $value }：請寫 0、90、180 或 270
setting-takes-camera-faces = { $name } 不能是 { $value }：請寫 "table" 或 "player"
setting-takes-camera-flicker = { $name } 不能是 { $value }：請寫 50、60 或 "auto"
setting-takes-camera-lens-position = { $name } 不能是 { $value }：請寫 0 到 20 的數字，或 "auto"
setting-takes-screen-device = { $name } 不能是 { $value }：請寫 "auto"、"window"，或 "/dev/fb0" 這樣的路徑
setting-takes-screen-rotation = { $name } 不能是 { $value }：請寫 0、90、180、270 或 "auto"
setting-takes-screen-margin = { $name } 不能是 { $value }：請寫 0 到 15 的整數百分比，或 "auto"
setting-takes-gpio-chip = { $name } 不能是 { $value }：請寫 "auto"、晶片的名稱，或 "/dev/gpiochip0" 這樣的路徑
setting-takes-pin = { $name } 不能是 { $value }：請寫 GPIO 編號（例如 17 或 "GPIO17"），或 "none"
setting-takes-button-wired-to = { $name } 不能是 { $value }：請寫 "ground" 或 "3v3"
setting-takes-buzzer-kind = { $name } 不能是 { $value }：請寫 "auto"、"active" 或 "passive"
setting-takes-sound-device = { $name } 不能是 { $value }：請寫 "auto"、"hdmi"、"headphones"、"usb"、"none"，或 "plughw:1" 這樣的 ALSA 名稱
setting-takes-volume = { $name } 不能是 { $value }：請寫 0 到 100 的整數
wiring-no-such-pin = { $name } 不能是 { $pin }：請寫 0 到 27 的 GPIO 編號，而不是它在排針上的位置
wiring-shared-pin = 按鈕和蜂鳴器都接在 GPIO{ $pin }：請移開其中一個。蜂鳴器已關閉
wiring-no-tones = 無源蜂鳴器不能接在 GPIO{ $pin }：請改接 GPIO12、13、18 或 19

## Saves

save-unreadable = 無法讀取 { $path }：{ $error }。檔案維持原樣。
save-newer = { $path } 來自較新版的 Spellbox。檔案維持原樣，這次遊戲不會存檔。
save-set-aside = 損毀的存檔已另外存成 { $path }。
save-recovered = 已從備用副本取回存檔。
save-not-imported = 無法解讀 { $path }。檔案維持原樣，其餘存檔已經匯入。
save-unclaimed = 主機不知道部分存檔是誰的。請到「設定」、「玩家」、「待認領」把它們交給玩家。
save-failed = 無法儲存 { $path }：{ $error }。遊戲會繼續，但不會存檔。
save-folder-in-use = 另一個 Spellbox 正在使用 { $path } 的存檔。這裡可以繼續玩，但不會存檔。

## The USB stick's menu

stick-menu = 隨身碟
    .text = 遊戲先暫停。用完後，直接拔出隨身碟就好。
    .back-up = 備份所有存檔
    .restore = 還原存檔
    .report = 儲存問題報告
    .update = 更新遊戲
    .play-on = 繼續玩
stick-update = 要更新遊戲嗎？
    .text = 隨身碟裡有 { $version } 版。遊戲會重新啟動，紀錄和存檔都會保留。
    .older-heading = 要換回舊版遊戲嗎？
    .older = 隨身碟裡有 { $version } 版，比主機上的遊戲舊。遊戲會重新啟動，紀錄和存檔都會保留。
    .cannot-read-saves = 隨身碟裡的 { $version } 版比較舊，讀不了你的存檔。存檔會留在主機上，但再次更新之前都無法存檔。
    .later = 下次再說
    .yes = 好，更新
    .never = 不要，也別再問
stick-backups = 要還原哪一份？
    .text = 最新的備份排在最前面。
    .none = 這個隨身碟裡沒有存檔。
    .undo = 取消上一次還原
    .files = { $count } 個檔案
    .earlier = 取消最近 { $count } 次還原
    .refused = 無法使用
    .database = 這是資料庫，主機不會從隨身碟開啟它。請用指令「spellbox backup」把它寫成備份。
    .newer = 這份備份來自較新版的 Spellbox。請先更新主機。
    .too-large = 這個資料夾超過備份的上限：{ $files } 個存檔，或 { $mebibytes } MiB。
stick-restore = 要還原這些存檔嗎？
    .text = 它們會取代主機上所有的存檔，進行中的遊戲也會結束。之後可以取消還原。
    .damaged = 有 { $count } 個檔案損毀，不會還原：{ $names }。其餘的會取代主機上的存檔，進行中的遊戲也會結束。之後可以取消還原。
    .no = 不要
    .yes = 好，還原
stick-report = 儲存問題報告
    .text = 報告能幫忙找出問題。照片是攝影機最後幾秒的畫面，鏡頭前的人都會入鏡。
    .plain = 不附照片
    .with-pictures = 附上照片
stick-working = 請稍等
    .text = 請不要拔出隨身碟。
    .filming = 請不要拔出隨身碟。如果接著攝影機，現在就把出問題的情形做給它看。
stick-done = 完成
stick-failed = 沒有成功
stick-back = 返回
stick-ok = 確定
stick-resuming = { $seconds } 秒後繼續遊戲
stick-backed-up = 已將 { $count } 個檔案備份到 { $folder }。可以拔出隨身碟了。
stick-changed = 隨身碟已拔出，或已無法讀取。沒有任何變動。
stick-checked = 檢查了 { $count } 個，{ $faulty } 個有錯誤。check.txt 和可列印的卡片就在隨身碟上各自的旁邊。
stick-nothing-to-check = 這個隨身碟的 campaigns、trials 或 languages 資料夾裡沒有東西。
stick-check-row = 檢查我的檔案並製作卡片
stick-too-many-saves = 存檔太多，放不進一份備份。請到設定裡永久刪除一些已移除的玩家。
stick-nothing-to-back-up = 主機上還沒有存檔。
stick-needs-key = 這需要家長鑰匙。請對攝影機出示鑰匙，並在兩分鐘內再選一次。
stick-restored = 存檔已還原。設定畫面裡的選項會在下次開機時生效。
stick-reported = { $pictures ->
        [0] 報告已存到 { $folder }，沒有附照片。
       *[other] 報告已存到 { $folder }，附有 { $pictures } 張照片。
    }可以拔出隨身碟了。
stick-updating = 遊戲即將重新啟動。畫面回來之前，請不要拔出隨身碟。
stick-update-refused = 不會再詢問這次更新。它會留在這個選單裡。
stick-full = 隨身碟滿了。請清出空間，或換一個。
stick-read-only = 隨身碟無法寫入。請解除防寫，或換一個。
stick-fault = 隨身碟被拔出或故障了：{ $error }。主機沒有任何變動。
stick-box-fault = 無法使用主機上的存檔：{ $error }。沒有任何變動。
stick-cannot-answer = 無法通知系統：{ $error }。

## What the card image's system has to say

system-update-done = 遊戲已更新到 { $detail }。
system-update-older = 遊戲已換成 { $detail } 版，比之前的版本舊。
system-update-removed = 更新已移除。這是原本的遊戲，{ $detail } 版。
system-update-foreign = { $detail } 含有不屬於遊戲的檔案，已被拒絕。遊戲沒有變動。
system-update-too-old = { $detail } 是給舊系統用的舊版本。遊戲沒有變動。
system-update-saves-waiting = 更新前的存檔還在，但無法放回原處。請重新開機。
system-update-damaged = { $detail } 已損毀、沒複製完整，或不是更新檔。請重新複製。遊戲沒有變動。
system-update-unfit = { $detail } 需要較新的系統：請先備份，燒錄新的映像檔，再還原。
system-update-wrong-processor = { $detail } 是給另一種電腦用的更新。遊戲沒有變動。
system-update-failed = { $detail } 版無法啟動，已換回舊版遊戲。
system-update-interrupted = 更新時斷電了，所以這是舊版遊戲。重新開機就會再試一次。
system-update-no-room = 無法儲存更新：記憶卡已滿或老化。遊戲沒有變動。
system-update-lost = 儲存的更新已損毀，所以這是記憶卡原本附的遊戲。
system-data-repaired = 記憶卡的存檔區曾經損毀，現在已修復。請檢查存檔。
system-data-reset = 記憶卡的存檔區無法修復，已另外保留。請從隨身碟還原備份。
system-data-unsaved = 記憶卡無法寫入。遊戲會繼續，但不會存檔。
system-stick-unreadable = 無法讀取這個隨身碟。請格式化成 FAT 或 exFAT。
system-report-written = 報告已存到隨身碟的 report.txt。
system-restart-needed = 請再重新開機一次，蜂鳴器的新設定才會生效。
system-unknown = 系統訊息：{ $id } { $detail }

## Printed cards

print-title = Spellbox 卡片
print-name = Spellbox
print-cards-note = Spellbox。請用霧面紙或卡紙，以 100%（實際大小）列印，不要選「符合頁面」。沿細線剪下。
print-backs-note = Spellbox。請印在魔法卡那張紙的背面，再從正面剪下。偏差 2 公釐也沒關係。
print-ruler = 以 100% 列印時，這條線長 { $mm } 公釐。
print-glue = 黏貼處

card-cost = 魔力 { $mana }
card-amount = { $amount }
card-your-spell = 你的魔法
card-how-to-draw =
    畫一個空心的大形狀。
    喜歡的話，
    裡面再加一個小的。
card-draw-steps =
    畫一個大形狀。
    裡面可以加個小的。
card-my-face = 我的臉
card-my-name = 我的名字
card-key = 家長鑰匙
card-order-follow = 跟我來！
card-order-hold = 原地待命！

## The printed guide, mat and box

guide-button = 按鈕
guide-tap = 按一下：選擇
guide-hold = 長按：返回
guide-long-hold = 按住 6 秒：關機
guide-elements = 屬性
guide-beats = 剋
guide-turn = 冒險時轉動卡片：朝上的那一邊才算數。

mat-note = 半張桌墊。以 100% 列印後剪下。把金色那半貼在紫色那半的左邊，兩個箭頭都朝向對面。
mat-sun = 玩家 1
mat-moon = 玩家 2
mat-far-side = 這邊朝上
mat-near-side = 請坐這一邊
mat-card-here = 卡片放這裡

box-note = 卡盒。用卡紙以 100% 列印。沿實線剪下，沿虛線壓痕再摺好，把白色長條黏在內側，最後把兩端塞進去。
box-back = 出示卡片，施展魔法！
box-foot =
    兩副魔法卡、玩家卡、
    英雄卡和鑰匙

## The printed stand

stand-title = 攝影機支架
stand-untried = 還沒有人實際做過：尺寸都是計算出來的。
stand-note = 支架。以 100% 列印，貼在瓦楞紙板上。請大人沿黑線切開，再沿藍色虛線壓痕、摺好。
stand-tile = 立柱，第 { $sheet } 張，共 4 張。沿灰線裁齊，用膠帶接起來。
stand-tower = 立柱
stand-arm = 橫臂
stand-pod = 按鈕盒
stand-foot = 向外摺，黏在底板上
stand-arm-here = 橫臂黏在這後面
stand-fold-up = 向上摺
stand-glue-behind = 把這裡的背面黏在立柱內側
stand-camera = 相機模組請切方形，網路攝影機請切圓形。鏡頭朝下，用膠帶固定在洞上。
stand-pi = 加上墊柱，把 Raspberry Pi 綁在或鎖在這裡。Zero 請用距離最近的兩排孔。
stand-button = 按鈕，30 公釐
stand-buzzer = 蜂鳴器
stand-wires = 電線
stand-step-tower = 用 { $board } 公釐厚的瓦楞紙板，切出 { $width } × { $depth } 公釐的底板，還有立柱、橫臂和按鈕盒。紋路要順著長邊。把立柱的兩側往後摺，再把柱腳黏在底板遠端的正中間。
stand-step-arm = 把橫臂的兩側往上摺，架在立柱正面的頂端，讓灰線對齊正面。把兩側黏在立柱的側板之間，用夾子夾到乾。
stand-step-wire = 用膠帶把攝影機固定在洞上。相機模組需要 50 公分的排線。把 Pi 固定在立柱側面。摺好按鈕盒，用膠帶貼住四角。裝上按鈕和蜂鳴器，接好線，再把按鈕盒黏在立柱旁邊。
stand-step-mat =
    把桌墊黏在立柱前方 { $gap } 公釐處，箭頭朝向立柱。
    在「設定」裡選「這邊朝上」，並檢查高度。
stand-height = 鏡頭在桌墊上方 { $height } 公釐。
stand-view = { $camera } 拍得到 { $width } × { $depth } 公釐，離立柱還有 { $clear } 公釐。
stand-steady = 裝上 { $grams } 公克的攝影機時，支架要傾斜 { $degrees }° 才會倒。
