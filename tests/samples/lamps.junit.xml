<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="0" tests="8" time="1.148" timestamp="2026-12-25T09:21:19.336506+00:00"><properties><property name="genplan-report" value="eJzlVtuO2zgM/RXBL0mwcda3XOxFviQTFLJNO9raUmDJaaeD/PuSstx42u1iZjbAFG1eQtIURR4eUXryKtW13HgZC5fMO/POCN6gVvFGA1o0QInqlsRTX1UNaFQjVI1oQfW0MlmvAjS00KrukfQg3aB+4Y0ouVEdmrxcmZNHO3Sq7nhLQQ5PXqlaLiR9b3h71hMHspG4Oj+StRQ1aNrLi5Ow3KzDNIHNbg0pT9aolkEeAkAVJ1UCRR7vomSd74pit9lGQRqnaZmjT5Lvoi1FK7i2Zeyoql4YsIHTmAcxpFG4220DHpGjVn1X2K8lVKwGCR038EGrpjdCybnK/4bC6CUTUpglqxVvFtmDZPizBbE9O1S8MIfwyBBoRjL6WncmKqsfgiPb79lMVdXsOKzFLw3IuQ2xoI9JxjowfSfZwbmMajWb60/CFCf2RO7XxcxuRDJtZEPgEiqGd4WF/eAnS5Ycl+zgYx8jK2Dzw1GwFvz3rQVd/MgJ439M//HoEbtoGNX/KoROSI7H63EC+Wuabrj+aE2hd6MfGohsyLxCtbY12I0LkpTCNFx+QORq5NpAaA2FkiVtHKyCIErj6BmZckgLKNIy2UBl9xBfKOSaElZ6PBUXeyI8Xnd0GK5LdocawrfWEITR5t1q+KMDydsh0Tv0IwhDJI/3UUiaMd4k+K28arMuym3Oy7jYvk95b2pVuorBD9Y/UXXJfzaNRpffyxbM95UFzyrburpuRQQ4basdDddnDAyT71K3g6DX3+yYMYUjUbNWaC1k7dm7RGteWz9zAjtYyUMqg5OPFyco/xrdMzZXw6ALFsuvcjiRo4kcLywo8NlmTuCwM+bpcGFBxm55Pch77/0gh5iEL8WE9mweyViJBrJhWv95TlbnsmweZAddLzN2fjQINJu5pmaZdcuyc3JwaQfHGfN9vJ4orj9QYz9cQDezo8fehZl8oTt+v50a3E2/jybGgb93Yl/427Lvrfi9aPS+AsfV+iXzaRdCFCYBFJt8817g5kKqL9yhmCsNF3BK3deiVU6R/IIV/NvxHqH7n8f8dXn88KiTkRLDd+IcX5VCAptjx/MGWlaoXhro4DOyooEFPfXm2UCWYTg4k3t3upRcMi4NlwDz7Qq3gB6cw8Nx3gh0pYhDMLTgy3MszilDcYPiihsUV5yLajGbc1lOUZiCMIVqiuFiMeCjmB1t5oQA2WZVnWqxBZ+QNkvGy3I6lDCk/xwg/YPRuWT4JD4xgQiNSDkKvGCojmx5j+Fqr/1phcTi35sldx6Yb794VttfdGBej9d/AG4sALo=" /></properties><testcase classname="prog.lamps" name="p1[shuffle0]" time="0.288" /><testcase classname="prog.lamps" name="p1[shuffle1]" time="0.000" /><testcase classname="prog.lamps" name="p1+renamed[shuffle0]" time="0.122" /><testcase classname="prog.lamps" name="p1+renamed[shuffle1]" time="0.000" /><testcase classname="prog.lamps" name="p4[shuffle0]" time="0.107"><failure message="task p4, shuffle 0: goal-unmet&#10;the goal is not reached; missing: (on lamp0), (on lamp1), (on lamp2), (on lamp3)&#10;&#10;the plan is empty&#10;&#10;file: lamps/p4.pddl&#10;rerun: pytest 'prog.py::lamps::p4[shuffle0]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename">task p4, shuffle 0: goal-unmet
the goal is not reached; missing: (on lamp0), (on lamp1), (on lamp2), (on lamp3)

the plan is empty

file: lamps/p4.pddl
rerun: pytest 'prog.py::lamps::p4[shuffle0]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename</failure></testcase><testcase classname="prog.lamps" name="p4[shuffle1]" time="0.000"><failure message="task p4, shuffle 1: goal-unmet&#10;the goal is not reached; missing: (on lamp0), (on lamp1), (on lamp2), (on lamp3)&#10;&#10;the plan is empty&#10;&#10;file: lamps/p4.pddl&#10;rerun: pytest 'prog.py::lamps::p4[shuffle1]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename">task p4, shuffle 1: goal-unmet
the goal is not reached; missing: (on lamp0), (on lamp1), (on lamp2), (on lamp3)

the plan is empty

file: lamps/p4.pddl
rerun: pytest 'prog.py::lamps::p4[shuffle1]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename</failure></testcase><testcase classname="prog.lamps" name="p4+renamed[shuffle0]" time="0.082"><failure message="task p4+renamed, shuffle 0: goal-unmet&#10;the goal is not reached; missing: (on binoza), (on boseve), (on gugimo), (on navena)&#10;&#10;the plan is empty&#10;&#10;the task:&#10;(define (problem counterexample)&#10;  (:domain lamps)&#10;  (:objects binoza boseve gugimo navena - lamp)&#10;  (:init&#10;    (live mains)&#10;    (off binoza) (off boseve) (off gugimo) (off navena))&#10;  (:goal (and (on gugimo) (on navena) (on boseve) (on binoza))))&#10;&#10;to test this task from now on, add --genplan-save-counterexamples&#10;&#10;[+2 more lines; full report in element text]">task p4+renamed, shuffle 0: goal-unmet
the goal is not reached; missing: (on binoza), (on boseve), (on gugimo), (on navena)

the plan is empty

the task:
(define (problem counterexample)
  (:domain lamps)
  (:objects binoza boseve gugimo navena - lamp)
  (:init
    (live mains)
    (off binoza) (off boseve) (off gugimo) (off navena))
  (:goal (and (on gugimo) (on navena) (on boseve) (on binoza))))

to test this task from now on, add --genplan-save-counterexamples

file: lamps/p4.pddl, with its objects renamed
rerun: pytest 'prog.py::lamps::p4+renamed[shuffle0]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename</failure></testcase><testcase classname="prog.lamps" name="p4+renamed[shuffle1]" time="0.000"><failure message="task p4+renamed, shuffle 1: goal-unmet&#10;the goal is not reached; missing: (on binoza), (on boseve), (on gugimo), (on navena)&#10;&#10;the plan is empty&#10;&#10;file: lamps/p4.pddl, with its objects renamed&#10;rerun: pytest 'prog.py::lamps::p4+renamed[shuffle1]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename">task p4+renamed, shuffle 1: goal-unmet
the goal is not reached; missing: (on binoza), (on boseve), (on gugimo), (on navena)

the plan is empty

file: lamps/p4.pddl, with its objects renamed
rerun: pytest 'prog.py::lamps::p4+renamed[shuffle1]' --genplan-domain=lamps --genplan-program=prog.py --genplan-seed=7 --genplan-shuffles=2 --genplan-rename</failure></testcase></testsuite></testsuites>